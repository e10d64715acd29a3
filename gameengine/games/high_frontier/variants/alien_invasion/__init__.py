"""Alien Invasion (V6): two Earth players against the Titans."""
