"""Colonization, the advanced game (K to N)."""
