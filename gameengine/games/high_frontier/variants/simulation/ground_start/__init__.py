"""Bernals start on the ground (X1)."""

GROUND_START = "ground-start"
