"""A production site on loopback, with servers of its own, for fault tests and benchmarks."""
