"""The questions that the rules can put to a player, who answers them with `choose`."""

from collections.abc import Callable
from typing import NamedTuple

from gameengine.games.interstellar import catalogue as terms
from gameengine.games.interstellar import names
from gameengine.games.interstellar.names import (
    IDEOLOGY_NAMES,
    NO,
    NONE,
    SHAPE_NAMES,
    SHIELD_NAMES,
    SPEED_NAMES,
    YES,
    Glossary,
    Table,
    words,
)

_YES_NO = words(YES, NO)
_IDEOLOGY_OR_NONE = IDEOLOGY_NAMES | words(NONE)
_ALERTS: Table = {
    terms.RED_ALERT: ("red", "red alert"),
    terms.YELLOW_ALERT: ("yellow", "yellow alert"),
}
_CRUISE = words("0", "1", "2", "3", "4")
REGULATION, ICEBRAKE, FRYBY, NUGGET = "regulation", "icebrake", "fryby", "nugget"


class Subject(NamedTuple):
    about: str
    default: str
    answers: Callable[[Glossary], Table]


def _fixed(table: Table) -> Callable[[Glossary], Table]:
    return lambda _: table


SUBJECTS = {
    "commander": Subject(
        "Who commands at the start of a combined game (C8c)", "your own", _fixed(IDEOLOGY_NAMES)
    ),
    "mate": Subject("The first mate (C2c)", "another player's neighbour", _fixed(IDEOLOGY_NAMES)),
    "funding": Subject("More Fuel, or better rolls (C5a)", "isotope", _fixed(names.FUNDING_NAMES)),
    "layout": Subject(
        "The Blueprints after the engine, stern first (C6)", "as printed", _fixed(SHAPE_NAMES)
    ),
    "course": Subject(
        "The places to fly to, in order (F2f)", "the nearest Star ahead", lambda g: g.waypoints
    ),
    "cruise": Subject("The autopilot's top speed", "as it is", _fixed(_CRUISE)),
    "speed": Subject(
        "A change of speed, by ignition or a card (D4b)",
        "the autopilot's",
        _fixed(SPEED_NAMES | words(NONE)),
    ),
    "lighten": Subject(
        "What a mass step gives (E4a)",
        "the autopilot's",
        _fixed(SPEED_NAMES | words(names.FORWARD, names.BACK, NONE)),
    ),
    "brake": Subject(
        "Each braking manoeuvre of this move (F2c, F2d)",
        "none",
        _fixed(words(ICEBRAKE, FRYBY, NONE)),
    ),
    "alert": Subject(
        "Kill Goo or domesticate it (F2a)", "red after an accidental outbreak", _fixed(_ALERTS)
    ),
    "rolls": Subject(
        "The Cells to resolve first (D3)", "Goo, Workcells, pregnancies", lambda g: g.cells
    ),
    "tasks": Subject(
        "The Tasks to do first (D4)",
        "ignition first, a recharge when it is needed",
        lambda g: g.tasks | g.data,
    ),
    "spare": Subject(
        "The Task for a Worker whose own is gone (E1c)",
        "a harmless one",
        lambda g: g.tasks | words(NONE),
    ),
    "rescue": Subject("Whom the Commander rescues (E4c)", "everybody", _fixed(_IDEOLOGY_OR_NONE)),
    "landing": Subject(
        "The planet for a Pod or a dropstone (I4, E2h)", "the best planet", lambda g: g.planets
    ),
    "arrival": Subject("The planet for the Arrival (I6c)", "an empty one", lambda g: g.planets),
    "ballot": Subject(
        "Your vote in an election (F3)",
        "the Commander, else your own",
        _fixed(IDEOLOGY_NAMES),
    ),
    "protest": Subject(
        "What you would mutiny against (D2b, D4b)",
        "nothing",
        _fixed(words(REGULATION, NONE) | {key: SPEED_NAMES[key] for key in ("+1", "-1")}),
    ),
    "mandate": Subject(
        "Whether you keep an ousted Commander's Regulations (F3g)",
        "cancel",
        _fixed(words("keep", "cancel")),
    ),
    "playmat": Subject(
        "Where a researched or moved Workcell goes (G1d)", "your own", _fixed(IDEOLOGY_NAMES)
    ),
    "slot": Subject(
        "The Slot for a Workcell or Cyborg (B6)",
        "left for a card, middle for a Cyborg",
        _fixed(words(*terms.SLOTS)),
    ),
    "trash": Subject(
        "The Workcell that makes room (B6b)", "the one of fewest points", lambda g: g.cards
    ),
    "dome": Subject("Whose radio dome is used (G1e)", "your own", _fixed(IDEOLOGY_NAMES)),
    "summon": Subject("The Avatars that a hacker calls (G2)", "none", _fixed(_IDEOLOGY_OR_NONE)),
    "die": Subject(
        "Which die the Posthuman uses", "the safest success", _fixed(words("low", "high"))
    ),
    "engineer": Subject(
        "The Chief Engineer among tied successes (H1f)", "your own", _fixed(IDEOLOGY_NAMES)
    ),
    "impact": Subject(
        "Whether a Workcell's success takes effect (H1)",
        "yes, unless it is drastic",
        _fixed(_YES_NO),
    ),
    "target": Subject(
        "What an effect or Wisdom is used on",
        "your own, or the nearest",
        lambda g: IDEOLOGY_NAMES | SHAPE_NAMES | SHIELD_NAMES | g.cards | g.stars | words(NONE),
    ),
    "flip": Subject(
        "The sides that a card turns the two chits to (B14)",
        "as they are",
        _fixed(words("blueeye", "redeye", "cooperative", "competitive")),
    ),
    "shield": Subject(
        "Whose Shield is built from saved mass (E1d)", "your own", _fixed(_IDEOLOGY_OR_NONE)
    ),
    "hijack": Subject(
        "Where a successful Workcell moves (H1f)", "nowhere", _fixed(_IDEOLOGY_OR_NONE)
    ),
    "child": Subject("Who is born (H5c)", "a daughter, and no Archenemy", lambda g: g.cyborgs),
    "reroll": Subject("Whether a mother rolls again (H5b)", "yes", _fixed(_YES_NO)),
    "wisp": Subject(
        "What a Wisp looks at (D5b)", "the course, then the nearest", lambda g: g.sights
    ),
    "dustbug": Subject(
        "Where a Dustbug goes (E2b)",
        "the first cloud ahead",
        lambda g: words(*names.CLOUDS, names.ZEPPELIN) | g.stars | g.planets,
    ),
    "volunteer": Subject(
        "Your Cyborgs who would leave by Pod or go back to sleep (I4b)",
        "none",
        lambda g: g.cyborgs | words(NONE),
    ),
    "party": Subject(
        "The volunteers whom the Chief Engineer sends (I4b)", "the youngest", lambda g: g.cyborgs
    ),
    "consent": Subject("Whether your Shield may be jettisoned (E2k)", "no", _fixed(_YES_NO)),
    "peep": Subject(
        "The Nugget to look at or claim",
        "one that you have not seen",
        _fixed({f"{NUGGET}-{n}": (f"nugget {n}",) for n in (1, 2, 3)}),
    ),
    "bliss": Subject(
        "Which spouse sheds Stress (D7c)", "the more stressed", _fixed(IDEOLOGY_NAMES)
    ),
    "divorce": Subject("Whether a quarrel over bliss ends it (D7c)", "no", _fixed(_YES_NO)),
    "spouse": Subject(
        "Whose marriages the Commander spares when polygamy ends (F4b)",
        "the older marriage",
        _fixed(IDEOLOGY_NAMES),
    ),
    "glitch": Subject(
        "What a ghost ship's glitch takes (F5b)",
        "an Augmentation",
        lambda g: (
            SHAPE_NAMES
            | words(NUGGET)
            | {key: names for key, names in g.cells.items() if key.startswith("goo:")}
        ),
    ),
    "medallion": Subject(
        "Which of two Medallions of a class you keep (I2)",
        "one that nobody can take, else the newer",
        _fixed({name: (name,) for name, it in terms.MEDALLIONS.items() if it.kind}),
    ),
    "abort": Subject("Whether you would give up the mission (J1b)", "no", _fixed(_YES_NO)),
}


def every_answer(glossary: Glossary) -> Table:
    return {key: name for row in SUBJECTS.values() for key, name in row.answers(glossary).items()}
