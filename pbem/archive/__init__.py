"""Games to search, replay, download and play on from."""
