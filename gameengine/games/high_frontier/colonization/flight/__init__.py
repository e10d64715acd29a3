"""Flight in Colonization (K1, K2)."""
