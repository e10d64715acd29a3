"""High Frontier, third edition."""
