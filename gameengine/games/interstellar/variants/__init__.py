"""Other ways to set out. Each replaces steps of the set-up."""
