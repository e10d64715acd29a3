"""The Freighter module (P)."""
