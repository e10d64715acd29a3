"""The alternate start (V11): a short prelude that stands for a basic game."""
