"""The solitaire games, scenarios and optional rules (V to Y)."""
