"""Each module with a `measure` function yields rows of the table that `make bench` prints."""
