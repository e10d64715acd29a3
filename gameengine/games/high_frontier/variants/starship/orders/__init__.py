"""Every order of section Y."""
