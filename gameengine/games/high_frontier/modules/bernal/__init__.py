"""The Bernal module (Q)."""
