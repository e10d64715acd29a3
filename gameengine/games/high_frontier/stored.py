"""The bases of everything in the state. A field with a default can be added at any time."""

import msgspec


class Stored(msgspec.Struct, omit_defaults=True):
    pass


class Frame(msgspec.Struct, omit_defaults=True, tag=True):
    """An interrupt. Each is defined in a `state.py`, and its class name is stored for good."""
