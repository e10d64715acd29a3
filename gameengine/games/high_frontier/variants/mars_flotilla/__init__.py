"""Mars Flotilla (V3): a patience of building rockets that could prospect Deimos."""
