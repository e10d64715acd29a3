"""What each player has done towards the glories of W7, and which of them that earns."""

from collections.abc import Callable, Iterable, Sequence

from msgspec.structs import replace

from gameengine.games.high_frontier.board.model import LEO, ZONES, Hazard
from gameengine.games.high_frontier.cards import face_of, is_human, is_operational, owner_of
from gameengine.games.high_frontier.colonization.glory import (
    FIND_AN_OCEAN,
    FIND_LIFE,
    STAND_ON_A_TNO,
)
from gameengine.games.high_frontier.colonization.labs import labs_of
from gameengine.games.high_frontier.colonization.points import LEAVES_A_REFINERY, SEARCHED
from gameengine.games.high_frontier.components.model import RAYGUN, REFINERY, ROBONAUT, Site
from gameengine.games.high_frontier.context import Context, Turn
from gameengine.games.high_frontier.flight.points import LANDED
from gameengine.games.high_frontier.points import GIVES_UP, SCRAPS
from gameengine.games.high_frontier.sites import factories_of, science_of, site_of
from gameengine.games.high_frontier.state import Cargo, Stack
from gameengine.games.high_frontier.variants.exomigration import faces
from gameengine.games.high_frontier.variants.exomigration.points import GLORIES
from gameengine.games.high_frontier.variants.exomigration.state import Record

RABBITHOLE = "sol-mercury-rabbithole"
_KREUTZ, _HERMES = "kreutz-sungrazer", {"hermes-a", "hermes-b"}
_IN_TIME, _LAST_YEAR_IN_TIME = "hermes in time", 24
_BIG = 5

_Test = Callable[[Site], object]


def _beyond(zone: str) -> _Test:
    return lambda site: ZONES.index(site.zone) >= ZONES.index(zone)


def _big(test: _Test) -> _Test:
    return lambda site: test(site) and site.size >= _BIG


def _is_science(site: Site) -> bool:
    return site.science in ("science", "tno")


# The first landing, the second on a new body, and whether the humans must come home.
_PAIRS: dict[str, tuple[_Test, _Test, bool]] = {
    faces.MESSENGER: (lambda site: site.body == "Mercury", lambda site: site.push, True),
    faces.GOD_OF_WAR: (lambda site: site.body == "Mars", lambda site: site.atmospheric, True),
    faces.DOOMSAYER: (_is_science, _big(_is_science), True),
    faces.KING: (_beyond("Jupiter"), _big(_beyond("Jupiter")), True),
    faces.FATHER_SKY: (_beyond("Uranus"), _big(_beyond("Uranus")), False),
}


def record_of(context: Context, seat: int) -> Record:
    return context.public.exomigration.records.get(seat) or Record()


def _open_record(turn: Turn, seat: int) -> Record:
    return turn.public.exomigration.records.setdefault(seat, Record())


def _add(kept: list[str], more: Iterable[str]) -> list[str]:
    return list(dict.fromkeys([*kept, *more]))


@LANDED.on(GLORIES)
def note_a_landing(turn: Turn, seat: int, craft: str, site: str) -> None:
    stack = turn.public.players[seat].stacks.get(craft)
    for face in stack.faces if stack else ():
        if stack and is_human(turn, face):
            owner = owner_of(turn, stack, face)
            record = _open_record(turn, owner)
            record.landed = _add(record.landed, [site])
            turn.public.exomigration.pioneers.setdefault(site_of(turn, site).body, owner)


def after_homecoming(context: Context, seat: int, cargo: Cargo, space: str) -> Record:
    """The seat's record, if this human were decommissioned in this space."""
    record, is_home = record_of(context, seat), space == LEO
    is_in_a_lab = FIND_AN_OCEAN in cargo.feats and space in labs_of(context, seat)
    return replace(
        record,
        returned=_add(record.returned, cargo.landings * is_home),
        deeds=_add(record.deeds, cargo.feats if is_home else [FIND_AN_OCEAN] * is_in_a_lab),
    )


@SCRAPS.on(GLORIES, rank=1)
def note_a_homecoming(turn: Turn, seat: int, stack: Stack, cargo: Cargo) -> None:
    if cargo.landings or cargo.feats:
        owner = owner_of(turn, stack, cargo.face)
        turn.public.exomigration.records[owner] = after_homecoming(turn, owner, cargo, stack.space)


@SEARCHED.on(GLORIES)
def note_a_find(turn: Turn, seat: int, goal: str, site: str, is_found: bool) -> None:
    if is_found:
        _open_record(turn, seat).finds.setdefault(goal, []).append(site)


@LEAVES_A_REFINERY.on(GLORIES)
def note_a_refinery(turn: Turn, seat: int, space: str) -> None:
    if space != _KREUTZ and space not in _HERMES:
        return
    record = _open_record(turn, seat)
    record.refineries = _add(record.refineries, [space])
    if _HERMES.issubset(record.refineries) and turn.progress.round <= _LAST_YEAR_IN_TIME:
        record.deeds = _add(record.deeds, [_IN_TIME])


@GIVES_UP.on(GLORIES)
def note_a_working_card(turn: Turn, seat: int, stack: Stack, scrapped: Sequence[str]) -> None:
    """It must be supported and cooled, but its supports can stay."""
    for card in (face_of(turn, face) for face in scrapped):
        is_a_probe = (
            stack.space == RABBITHOLE and card.deck == ROBONAUT and RAYGUN in card.platforms
        )
        is_a_lookout = card.deck == REFINERY and stack.space in jovian_aerobrakes(turn)
        if (is_a_probe or is_a_lookout) and is_operational(turn, stack, card.id):
            record = _open_record(turn, seat)
            record.deeds = _add(record.deeds, [RABBITHOLE] * is_a_probe)
            record.refineries = _add(record.refineries, [stack.space] * is_a_lookout)


def bodies_that_win(context: Context, seat: int, record: Record, glory: str) -> list[str] | None:
    """None unless the record earns this glory; else the bodies that it uses up."""
    if glory in _PAIRS:
        return _pair(context, seat, record, glory)
    landed = [site_of(context, site) for site in record.landed]
    if glory == faces.HEROISM:
        new = _on_new_bodies(context, seat, landed, _big(lambda site: True))
        return [new[0].body] if new and _is_spread(context, landed, glory) else None
    return [] if _is_done(context, seat, record, glory, {site.body for site in landed}) else None


def _pair(context: Context, seat: int, record: Record, glory: str) -> list[str] | None:
    first, second, comes_home = _PAIRS[glory]
    sites = [
        _as_surveyed(context, site) for site in (record.returned if comes_home else record.landed)
    ]
    for start in filter(first, sites):

        def is_another(site: Site, body: str = start.body) -> bool:
            return bool(second(site)) and site.body != body

        if new := _on_new_bodies(context, seat, sites, is_another):
            return [start.body, new[0].body]
    return None


def landings_lacking(context: Context, seat: int, record: Record, glory: str) -> list[str]:
    """For a glory of two landings: where the harder one could be made, or else the other."""
    first, second, comes_home = _PAIRS[glory]
    made = [_as_surveyed(context, s) for s in (record.returned if comes_home else record.landed)]
    every = [_as_surveyed(context, site) for site in context.rules.components.sites]
    if harder := _on_new_bodies(context, seat, made, second):
        return [site.id for site in every if first(site) and site.body != harder[0].body]
    return [site.id for site in _on_new_bodies(context, seat, every, second)]


def _as_surveyed(context: Context, site: str) -> Site:
    return replace(site_of(context, site), science=science_of(context, site))


def used_bodies(context: Context, seat: int) -> list[str]:
    """Those that are not new: a rival's humans were there first, or they have won a glory."""
    state = context.public.exomigration
    return _add(state.honoured, (body for body, first in state.pioneers.items() if first != seat))


def _on_new_bodies(context: Context, seat: int, sites: list[Site], test: _Test) -> list[Site]:
    """Once no new one is left, any will do."""

    def is_new(site: Site) -> bool:
        return site.body not in used_bodies(context, seat)

    fitting = list(filter(test, sites))
    if fitting and any(test(s) and is_new(s) for s in context.rules.components.sites.values()):
        return list(filter(is_new, fitting))
    return fitting


def _is_done(context: Context, seat: int, record: Record, glory: str, bodies: set[str]) -> bool:
    if glory == faces.APPLES:
        return _KREUTZ in record.refineries and RABBITHOLE in record.deeds
    if glory == faces.LIFE:
        return FIND_LIFE in record.finds and "Titan" in bodies
    if glory == faces.OCEAN:
        return FIND_AN_OCEAN in record.deeds and "Europa" in bodies
    if glory == faces.CUDOS:
        return STAND_ON_A_TNO in record.deeds and "Triton" in bodies
    if glory == faces.SAVING:
        return _HERMES.issubset(record.refineries) and (
            _IN_TIME in record.deeds or jovian_aerobrakes(context).issubset(record.refineries)
        )
    claims = context.public.claims
    colonies = [site_of(context, s) for s in factories_of(context, seat) if claims[s].colony]
    return _is_spread(context, colonies, glory) and any(site.aerostat for site in colonies)


def _is_spread(context: Context, sites: list[Site], glory: str) -> bool:
    return len({site.zone for site in sites}) >= context.rules.components.achievements[glory].count


def jovian_aerobrakes(context: Context) -> set[str]:
    spaces = context.rules.board.spaces.values()
    return {s.id for s in spaces if s.hazard is Hazard.AEROBRAKE and s.body == "Jupiter"}
