"""The Combat module (T)."""
