"""Werner's Star (V1): reach the stars within one lifetime."""
