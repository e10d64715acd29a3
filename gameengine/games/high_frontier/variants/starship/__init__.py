"""Interstellar Solitaire (section Y): a ruleset of its own that reads High Frontier's cards."""
