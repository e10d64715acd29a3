"""The free actions of D1, and the end of a turn."""
