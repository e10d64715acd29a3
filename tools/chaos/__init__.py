"""Plays games on a production site while its parts fail, and then looks for what was lost."""
