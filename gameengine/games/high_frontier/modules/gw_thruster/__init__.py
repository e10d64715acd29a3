"""The GW thruster module (S)."""
