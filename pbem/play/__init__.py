"""The pages where a game is played."""
