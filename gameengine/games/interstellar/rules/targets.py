"""The choices within an effect. The same questions are shown at a stop and answered after it."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from gameengine.games.interstellar.catalogue import JARS, SHAPES, shield_owner
from gameengine.games.interstellar.names import NO, NONE, YES
from gameengine.games.interstellar.rules import (
    autopilot,
    crew,
    goo,
    hull,
    market,
    planets,
    pods,
    probes,
    slots,
)
from gameengine.games.interstellar.rules.choices import own_first, question
from gameengine.games.interstellar.state import Cyborg, Position, Question
from gameengine.games.interstellar.tables import Effect

# A success with one of these is declined unless its Chief Engineer says yes.
DRASTIC = frozenset({"jettison", "speed", "flip", "pod", "hibernate", "ignite"})
# Their defaults are as good as any choice, as a rule.
_SLIGHT = frozenset({"stress", "domesticate", "move-workcell"})
_SIDES = {"learning": ("blueeye", "redeye"), "endgame": ("cooperative", "competitive")}


class Use(NamedTuple):
    effect: Effect
    # The Chief Engineer, or the owner of the Wisdom.
    ideology: str
    cell: str


def questions(game: Position, use: Use) -> list[Question]:
    effect, ideology = use.effect, use.ideology
    asked = [target_question(game, use)] if effect.op in _TARGETS else []
    options = asked[0].options if asked else ()
    match effect.op:
        case "slenderize" if options:
            asked.append(hull.shield_question(game, ideology))
        case "jettison":
            asked += filter(None, (consent_question(game, ideology, key) for key in options))
        case "restore" if options:
            asked.append(hull.sacrifice_question(game, ideology))
        case "augment" if options:
            asked.append(lesson_question(game, use, next(o for o in options if o != NONE)))
        case "birth":
            asked.append(crew.child_question(game, ideology, effect))
        case "hydrate":
            asked.append(water_question(game, use))
        case "speed":
            asked.append(speed_question(game, use))
        case "flip":
            asked.append(flip_question(game, use))
        case "wisp":
            asked.append(probes.wisp_question(game, ideology))
        case "dustbug":
            asked.append(probes.dustbug_question(game, ideology))
        case "pod":
            asked += pods.questions(game, ideology, is_jars=effect.jars)
        case "hibernate":
            asked += pods.volunteer_questions(game, sleepers(game))
    return asked


def target_question(game: Position, use: Use) -> Question:
    options = _TARGETS[use.effect.op](game, use)
    return question("target", use.ideology, options, matters=use.effect.op not in _SLIGHT)


def consent_question(game: Position, ideology: str, blueprint: str) -> Question | None:
    """E2k: only another player's Shield needs it."""
    owner, playmats = shield_owner(blueprint), game.public.playmats
    if owner and playmats[owner].seat != playmats[ideology].seat:
        return question("consent", owner, (NO, YES))
    return None


def water_question(game: Position, use: Use) -> Question:
    return question("landing", use.ideology, (p.id for p in planets.terraformable(game)))


def speed_question(game: Position, use: Use) -> Question:
    speed, top = game.public.ship.speed, game.rules.components.figures.top_speed
    changes = [n for n in range(use.effect.least, use.effect.most + 1) if 0 <= speed + n <= top]
    limit = max(speed, game.public.ship.cruise)
    changes.sort(key=lambda n: (speed + n > limit, autopilot.delay(game, n, moves=True), abs(n)))
    return question("speed", use.ideology, (f"{n:+}" if n else NONE for n in changes))


def flip_question(game: Position, use: Use) -> Question:
    board, effect = game.public, use.effect
    sides = _SIDES[effect.chit]
    now = sides[board.redeye if effect.chit == "learning" else board.competitive]
    return question("flip", use.ideology, (effect.to,) if effect.to in sides else (now, *sides))


def lesson_question(game: Position, use: Use, pupil: str) -> Question:
    playmats = game.public.playmats
    shapes = playmats[use.ideology].augmentations if use.effect.held else SHAPES
    new = (shape for shape in shapes if shape not in playmats[pupil].augmentations)
    return question("target", use.ideology, new)


def sleepers(game: Position) -> list[Cyborg]:
    board = game.public
    awake = crew.awake(board).values() if JARS in board.ship.blueprints else ()
    return [cyborg for cyborg in awake if cyborg.id != board.commander]


def new_homes(game: Position, ideology: str, card: str) -> list[str]:
    holder = slots.holder(game.public, card)
    others = [key for key in slots.destinations(game, ideology) if key != holder]
    return others + [holder] * bool(slots.other_slots(game.public, card, holder))


def _among(game: Position, use: Use, blueprints: Iterable[str]) -> list[str]:
    shape = use.effect.shape
    wanted = hull.blueprint_of(game, use.cell) if shape == "this" else shape
    return [blueprint for blueprint in blueprints if wanted in ("any", blueprint)]


def _jettisonable(game: Position, use: Use) -> list[str]:
    """A card's default is a Shield, or else nothing."""
    options = _among(game, use, reversed(game.public.ship.blueprints))
    if use.effect.shape != "any":
        return options
    return [*filter(shield_owner, options), NONE, *options]


def _restorable(game: Position, use: Use) -> list[str]:
    ship = game.public.ship
    lost = [shape for shape in game.rules.shapes if shape not in ship.blueprints]
    return lost if hull.shields(game.public) else []


def _stressed(game: Position, use: Use) -> list[str]:
    playmats = game.public.playmats
    if use.effect.who != "any":
        return [use.ideology]
    return sorted(playmats, key=lambda ideology: -playmats[ideology].stress)


def _pupils(game: Position, use: Use) -> list[str]:
    """By default nobody is made Posthuman, and no rival gains points."""
    board = game.public
    limit = game.rules.components.figures.posthuman_augmentations
    everyone = own_first(board, use.ideology, board.playmats)
    pupils = everyone if use.effect.who == "any" else [use.ideology]
    pupils = [key for key in pupils if lesson_question(game, use, key).options]
    safe = [key for key in pupils if len(board.playmats[key].augmentations) + 1 != limit]
    if board.competitive:
        safe = [k for k in safe if board.playmats[k].seat == board.playmats[use.ideology].seat]
    return [*safe, NONE, *pupils] if pupils else []


def _unexplored(game: Position, use: Use) -> list[str]:
    chart, reach = game.rules.components.map, use.effect.reach
    near = chart.within(game.public.ship.at, len(chart.spaces) if reach is None else reach)
    ahead = autopilot.course_ahead(game)
    stars = [space.id for space in near if planets.is_unexplored(game, space.id)]
    return sorted(stars, key=lambda star: star not in ahead)


def _researchable(game: Position, use: Use) -> list[str]:
    offered = market.on_offer(game.public)
    cards = [card for card in offered if not market.research_fault(game, use.ideology, card)]
    cards.sort(key=lambda card: -slots.worth(game, card))
    has_space = any(slots.free_slots(game.public, key) for key in game.public.playmats)
    return [*cards, NONE] if has_space else [NONE, *cards]


def _movable(game: Position, use: Use) -> list[str]:
    return [NONE, *(c for c in slots.in_play(game.public) if new_homes(game, use.ideology, c))]


def _infectable(game: Position, use: Use) -> list[str]:
    """The Blueprints where nobody works come first, from the bow back."""
    shapes = [s for s in reversed(game.public.ship.blueprints) if goo.can_break_out(game.public, s)]
    return sorted(shapes, key=lambda shape: bool(hull.maintainers(game, shape)))


_TARGETS: dict[str, Callable[[Position, Use], list[str]]] = {
    "slenderize": lambda game, use: _among(game, use, hull.fat_shapes(game.public)),
    "jettison": _jettisonable,
    "restore": _restorable,
    "stress": _stressed,
    "augment": _pupils,
    "outbreak": _infectable,
    "explore": _unexplored,
    "domesticate": lambda game, _: goo.untamed(game.public),
    "research": _researchable,
    "move-workcell": _movable,
}
