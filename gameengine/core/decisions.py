"""Who must decide what."""

from dataclasses import dataclass

from gameengine.core.slots import Name

# The kind of the decision that is open while a player takes their turn.
TURN = "turn"


@dataclass(frozen=True, slots=True)
class Decision:
    seat: int
    kind: str
    # What the report says that the player must do, as markdown.
    prompt: str
    # Tells apart two decisions of one kind in another player's turn, such as two auctions.
    key: str = ""
    # Ids that a standing order may name after `of`, the most specific first.
    subjects: tuple[str, ...] = ()
    # A bid or vote: it has the shorter clock, and silence passes without a penalty.
    quick: bool = False
    # If False, the default is played without a wait, unless a standing order says `ask`.
    asked: bool = True


@dataclass(frozen=True)
class Topic:
    """A kind of decision that a standing order can answer: `when <kind> [of <subject>]: ...`."""

    kind: str
    about: str
    # Answers that are worth showing, as order text. Questions show them as standing orders.
    examples: tuple[str, ...]
    subjects: Name | None = None
    synonyms: tuple[str, ...] = ()
