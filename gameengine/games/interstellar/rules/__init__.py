"""The rules, by subject. They run straight through between two stops."""
