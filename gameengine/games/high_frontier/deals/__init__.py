"""Deals between two players (D3)."""
