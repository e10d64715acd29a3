"""The bases of everything in the state. A field with a default can be added at any time."""

import msgspec


class Stored(msgspec.Struct, omit_defaults=True):
    pass


class Frame(msgspec.Struct, omit_defaults=True, tag=True):
    """An interrupt. Each is defined in a `state.py`, and its class name is stored for good."""

    @property
    def faces(self) -> list[str]:
        """The cards that are nowhere but here."""
        return []

    def occupies(self, seat: int) -> bool:
        """Whether the seat is in the middle of it, and so can make no deal."""
        return getattr(self, "seat", None) == seat
