"""The rules by subject. Only `bonuses` knows what a territory, field or passive card does."""
