"""Reads the printed board from HF Mission Planner's `data.json`, which a host supplies."""
