"""The rules of every game. No Django, no network, no clock, no global randomness."""
