"""Starshots during Colonization (Y.1G): one match that holds both games."""
