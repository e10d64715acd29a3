"""Builds High Frontier's standard board from `design.txt`."""
