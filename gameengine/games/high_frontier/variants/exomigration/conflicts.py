"""The variants and optional rules that a module of section W cannot be played with."""

from collections.abc import Collection

from gameengine.games.high_frontier.variants.exomigration import points
from gameengine.games.high_frontier.variants.variant import Options

_OWN_ENDING = "it has an ending of its own"
_BY_VARIANT = {
    (points.ACHIEVEMENTS, "werners-star"): _OWN_ENDING,
    (points.ACHIEVEMENTS, "ceo"): _OWN_ENDING,
    (points.MERCENARIES, "werners-star"): "your crew is Werner, and never returns to your hand",
    (points.GLORIES, "red-giant"): "landings on the inner worlds win no glory there",
}
_MOVE_THE_POLITICS = (points.STRUGGLE, points.DEMOCRACY, points.THRESHOLD)
_SHAPE_ELECTIONS = (points.DEMOCRACY, points.EXOMIGRANTS, points.THRESHOLD)


def conflict(part: str, chosen: Collection[str], options: Options, players: int) -> str:
    """Why this module cannot be played, as a clause; or nothing."""
    if reason := _BY_VARIANT.get((part, options["variant"])):
        return f"cannot be played with the variant {options['variant']}: {reason}"
    if part in _MOVE_THE_POLITICS and options["fixed-politics"] != "off":
        return "needs elections that move the politics, which fixed-politics takes away"
    if part in _SHAPE_ELECTIONS and players == 1 and points.STRUGGLE not in chosen:
        return f"needs elections, which a solitaire game has only with {points.STRUGGLE}"
    return ""
