"""Interstellar: six Ideologies share one starship, on a voyage of generations."""

from collections.abc import Mapping

from gameengine.core.game import Game
from gameengine.core.handover import HANDOVER
from gameengine.core.options import Option, OptionError, switch
from gameengine.core.packs import Packs
from gameengine.games.interstellar import reference
from gameengine.games.interstellar.catalogue import PLAYERS, SHAPES
from gameengine.games.interstellar.components import COMPONENTS, Components
from gameengine.games.interstellar.orders import BASIC
from gameengine.games.interstellar.ruleset import Voyage
from gameengine.games.interstellar.variants import combined, forward, sequel

ASSIGNMENTS = Option(
    "assignments",
    "Assignments",
    {
        "sealed": "Everybody assigns at once, with fallbacks. It takes one wait a Dozyear.",
        "open": "Each Ideology sees the pulses before its own, as printed. Up to six waits.",
    },
)
AGENDAS = switch(
    "agendas",
    "Agendas",
    off="The Commander has no secret card.",
    on="The Commander holds a secret Agenda, which passes on with the command.",
)
PROJECT_FORWARD = switch(
    "project-forward",
    "Project Forward",
    off="Exodus flies on its own fusion engine.",
    on="Lasers push the ship to full speed. It has no engine, and must find a way to brake.",
)


def _build(options: Mapping[str, str], packs: Packs, players: int) -> Voyage:
    components = Components(packs[COMPONENTS.name])
    modules = [BASIC]
    is_forward = options[PROJECT_FORWARD.name] == "on"
    if tables := packs.get(HANDOVER):
        if sequel.HOME in tables.tables:
            modules.append(sequel.sequel(tables, components))
        elif is_forward:
            raise OptionError("A starship from High Frontier has an engine: no Project Forward.")
        else:
            modules.append(combined.Starshot(tables, players).module())
    return Voyage(
        components,
        [*modules, forward.FORWARD] if is_forward else modules,
        shapes=forward.SHAPES_WITHOUT_AN_ENGINE if is_forward else SHAPES,
        is_sealed=options[ASSIGNMENTS.name] == "sealed",
        has_agendas=options[AGENDAS.name] == "on",
    )


GAME = Game(
    id=sequel.GAME_ID,
    title="Interstellar",
    about="Six Ideologies share a starship for a century. Together you research, raise children "
    "and look for worlds to settle, until one of you may turn Posthuman. Most cards and the map "
    "are stand-ins, as the rulebook does not print them.",
    players=PLAYERS,
    rules_version=1,
    build=_build,
    options=(ASSIGNMENTS, AGENDAS, PROJECT_FORWARD),
    packs=(COMPONENTS,),
    reference=reference.pages,
)
