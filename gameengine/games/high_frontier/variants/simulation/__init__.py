"""The simulation modules (X)."""
