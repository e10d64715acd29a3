"""The Endgame module (U)."""
