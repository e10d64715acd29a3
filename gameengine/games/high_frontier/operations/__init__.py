"""The operations of section H, of which a player has one a turn."""
