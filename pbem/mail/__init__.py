"""Outgoing mail, signed reply addresses, and the reading of replies."""
