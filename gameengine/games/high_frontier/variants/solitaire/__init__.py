"""What the solitaire variants have in common (V0)."""
