"""The Django project: accounts, games, turns and mail."""
