"""The modules of Colonization (K7). Each has its `Expansion` in `module.py`."""
