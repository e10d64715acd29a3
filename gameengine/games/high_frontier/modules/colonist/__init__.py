"""The Colonist module (R)."""
