from typing import NamedTuple


class Entry(NamedTuple):
    name: str
    # A word in braces stands for one of the card's figures in the pack.
    effect: str
    # A card's discard power, a faction's facility, or the end-game half of an agenda.
    discard: str = ""
    # A few words for the picture.
    hint: str = ""
