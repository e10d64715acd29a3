"""The Support module (O)."""
