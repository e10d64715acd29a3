"""What a finished game passes on to the next part of a campaign. It is a plain record."""

import msgspec

from gameengine.core.packs import Pack

# The next game's `build` finds the record's tables among its packs, under this name.
HANDOVER = "handover"


class Handover(msgspec.Struct, frozen=True):
    # Tells it from the other hand-overs of the same game. Lower case, digits and hyphens.
    key: str
    # What the players choose, in a line of plain text. Seat marks stand for names.
    title: str
    # The id of the next game, and the options that it must have.
    game: str
    options: dict[str, str]
    # The seats of the finished game that go on, in their new order.
    seats: list[int]
    tables: Pack
