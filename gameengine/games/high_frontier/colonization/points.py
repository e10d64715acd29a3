"""Where cards and modules plug into Colonization."""

from dataclasses import dataclass

from gameengine.core.rulepoints import Modifier, Trigger

COLONIZATION = "colonization"
GLITCH, PAD_EXPLOSION, BUDGET_CUTS = "glitch", "pad explosion", "budget cuts"
FLARE, INSPIRATION, ELECTION = "solar flare", "inspiration", "election"


@dataclass(frozen=True)
class Operator:
    """One way in which a crew or colonist could perform an operation (M1)."""

    # The card's id. Each id performs one operation a turn.
    card: str
    specialty: str
    # Where it is, or nothing for a crew in hand.
    space: str = ""
    # Whether it is spared the cost of an extra operation, as the crew is.
    free: bool = False


# Handlers are `(view, seat, value, ...)`, with what each comment names after the value.

# The operation. It starts with the crew, and each card in play that has a fitting specialty.
OPERATORS: Modifier[list[Operator]] = Modifier("operators")
# The spaces of a seat's own labs (ref I13.1.1).
LABS: Modifier[list[str]] = Modifier("labs")
# Whether the policy in force passes this seat by.
IGNORES_POLICY: Modifier[bool] = Modifier("ignores policy")
# The spaces where a pad explosion can strike this seat.
LAUNCH_PADS: Modifier[list[str]] = Modifier("launch pads")
# Whether an event passes a card by: the event, the stack and the face. There is no stack for a
# hand card, and no face for a tank.
SPARED: Modifier[bool] = Modifier("spared")
# Whether a card that an event has picked is saved after all: the event, the stack and the face.
# Its handlers get the turn, so they may roll.
SAVED: Modifier[bool] = Modifier("saved")
# Whether the seat keeps its privileges in Anarchy or War. Its view has only `rules` and `public`.
KEEPS_PRIVILEGES: Modifier[bool] = Modifier("keeps privileges")
# The seat's votes in an election, beside its bid.
VOTES: Modifier[int] = Modifier("votes")

# The colonists that vote, each with its employer if it has one. It is asked for the first seat.
VOTERS: Modifier[dict[str, int | None]] = Modifier("voters")
# Sentences to add to the question of an election. It is asked for the first seat.
ELECTION_NOTES: Modifier[list[str]] = Modifier("election notes")

# Handlers are `(turn, seat, ...)`.

# For each seat, with the event, before it takes effect.
EVENT_STRIKES = Trigger("event strikes")
# For the winner, before the politics move: each seat's votes from colonists.
ELECTION_WON = Trigger("election won")
# For each seat, with the `Election` frame, before anybody bids.
ELECTION_CALLED = Trigger("election called")
# For the first seat: the colour that has won an election, but does not choose the politics.
WON_WITHOUT_A_SAY = Trigger("won without a say")
# The goal, the site and whether the search succeeded.
SEARCHED = Trigger("searched")
# The space where a refinery was decommissioned with its supports.
LEAVES_A_REFINERY = Trigger("leaves a refinery")
