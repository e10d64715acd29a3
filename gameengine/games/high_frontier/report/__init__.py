"""The text of a report, and the answers to `card` and `site`."""
