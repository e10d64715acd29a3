"""Games, seats and stored history, from invitation to exported record."""
