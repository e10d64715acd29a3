"""The option `exomigration`: any of the ten modules of section W."""

from gameengine.core.options import ALL, ListOption, OptionError
from gameengine.core.words import join_with
from gameengine.games.high_frontier.components.model import Components
from gameengine.games.high_frontier.expansion import Expansion
from gameengine.games.high_frontier.modules.choice import MODULES
from gameengine.games.high_frontier.variants.exomigration import (
    council,
    ending,
    faces,
    glories,
    legacies,
    marks,  # noqa: F401 - it plugs itself in
    mercenaries,
    points,
    politics,
    pursuits,  # noqa: F401 - it plugs itself in
    report,
    steering,  # noqa: F401 - it plugs itself in
    tokens,
)
from gameengine.games.high_frontier.variants.exomigration.conflicts import conflict
from gameengine.games.high_frontier.variants.variant import OptionalRule, Options

_NAME = "exomigration"
_COLONIST, _ENDGAME = ("colonist",), ("endgame",)
# In the order of W1 to W10: the rules, the modules that they need, and the option's line.
_PARTS = (
    (council.RULES, _COLONIST, "A colonist can found an independent colony, for votes and VP."),
    (politics.STRUGGLE_RULES, _COLONIST, "Absent factions stand in elections, even in solitaire."),
    (politics.DEMOCRACY_RULES, (), "Each blue sector has at least one election."),
    (politics.EXOMIGRANT_RULES, _COLONIST, "The colonist on top of the deck votes."),
    (politics.THRESHOLD_RULES, (), "To choose the politics, a winner needs an ever greater lead."),
    (legacies.RULES, _COLONIST + _ENDGAME, "A colonist's future gives everybody its ability."),
    (glories.RULES, _ENDGAME, "Both sides of glories and ventures can be won, and give rewards."),
    (ending.RULES, _ENDGAME, "Glories, ventures, starshots and futures together end the game."),
    (mercenaries.RULES, (), "The reverse of your crew card can be hired."),
    (tokens.RULES, _ENDGAME, "Each search for life or an ocean, and each TNO explored, is 1 VP."),
)
_NAMES = tuple(rules.name for rules, _, _ in _PARTS)
_PRESETS = {"politics": _NAMES[:6], "exploration": _NAMES[6:]}
_OPTION = ListOption(
    _NAME,
    "Exomigration",
    {rules.name: about for rules, _, about in _PARTS},
    needs={"game": "colonization"},
    brings={
        ",".join(names): {"game": "colonization", MODULES.name: ALL}
        for names in (_NAMES, *_PRESETS.values())
    },
    presets=_PRESETS,
)


def _expansions(options: Options, players: int) -> list[Expansion]:
    chosen = _OPTION.chosen(options[_NAME])
    parts = [(rules, needs) for rules, needs, _ in _PARTS if rules.name in chosen]
    faults = {
        rules.name: fault
        for rules, needs in parts
        if (fault := _lack(options, needs) or conflict(rules.name, chosen, options, players))
    }
    for name, fault in faults.items():
        rest = ",".join(other for other in chosen if other not in faults)
        hint = f" Try {_NAME}={rest}." * bool(rest)
        raise OptionError(f"{_NAME}={name} {fault} (rule W{_NAMES.index(name) + 1}).{hint}")
    return [*(rules for rules, _ in parts), Expansion(_NAME, sections=(report.section,))]


def _lack(options: Options, needs: tuple[str, ...]) -> str:
    missing = [name for name in needs if name not in MODULES.chosen(options[MODULES.name])]
    return f"needs the {join_with(missing)} module{'s' * (len(missing) > 1)}" if missing else ""


def _adapt(options: Options, standard: Components) -> Components:
    if points.GLORIES not in _OPTION.chosen(options[_NAME]):
        return standard
    if lacking := [side for side in faces.SIDES if side not in standard.double_sides]:
        raise OptionError(f"{points.GLORIES} needs a pack with {join_with(lacking)} (rule W7).")
    return faces.with_both_sides(standard)


EXOMIGRATION = OptionalRule(_OPTION, _expansions, _adapt)
