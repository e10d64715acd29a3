"""The research auction (H2), sealed or open."""
