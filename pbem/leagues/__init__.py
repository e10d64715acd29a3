"""Leagues: sign-up, the draw, standings and ratings."""
