"""The ways in for mail, and what is done with a message before a game sees it."""
