"""Hermes' Fall (V2): deflect both halves of an asteroid before it strikes the Earth."""
