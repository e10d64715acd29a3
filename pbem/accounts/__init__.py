"""People, their addresses, and signing in."""
