"""What moderators and the host may do to a game, and the log of it."""
