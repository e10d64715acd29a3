"""Turns a components pack into `Components`, or says what is wrong with it."""

from collections.abc import Callable, Mapping
from functools import lru_cache
from pathlib import Path
from typing import TypeVar

import msgspec

from gameengine.core.packs import Pack, PackError, PackSlot, Sheet
from gameengine.core.words import join_with
from gameengine.games.high_frontier.board.model import ZONES, Board, space_id
from gameengine.games.high_frontier.components import model
from gameengine.games.high_frontier.components.card_tables import read_cards
from gameengine.games.high_frontier.components.model import Components, Site
from gameengine.games.high_frontier.components.rows import read_keyed, read_rows
from gameengine.games.high_frontier.flight.strip import Strip

_Row = TypeVar("_Row", bound=model.Row)
_DOUBLE_SIDES = "double_sides"
_PRIVILEGES = (
    "launch fees", "skunkworks", "powersat", "felonies", "taxes", "war declaration", "cycler",
    "robot licence",
)  # fmt: skip


def load_components(pack: Pack) -> Components:
    """Raises `PackError`. Equal packs give the same object."""
    return _load(msgspec.msgpack.encode(pack))


def check_against_board(pack: Pack, board: Board) -> None:
    """Raises `PackError` unless the two packs have the same sites, in the same zones."""
    sites = load_components(pack).sites
    numbers = pack.tables["sites"].row_numbers or range(2, len(sites) + 2)
    for number, site in zip(numbers, sites.values(), strict=True):
        if site.id not in board or not board[site.id].site:
            raise PackError("sites", number, f"the board has no site named {site.name!r}.")
        if (zone := board[site.id].zone) != site.zone:
            raise PackError("sites", number, f"the board has {site.name} in the {zone} zone.")
    for space in board.sites:
        if space.id not in sites:
            raise PackError("sites", None, f"no row has the board's site {space.name!r}.")


@lru_cache(maxsize=16)
def _load(encoded: bytes) -> Components:
    pack = msgspec.msgpack.decode(encoded, type=Pack)
    zones = _exactly(pack, "zones", model.Zone, lambda zone: zone.name, ZONES)
    privileges = _exactly(pack, "privileges", model.Privilege, lambda row: row.name, _PRIVILEGES)
    sites = _read_sites(pack)
    cards, faces, achievements = read_cards(pack, sites, privileges)
    values = _counted(pack, "exploitation", model.Exploitation, "factories")
    return Components(
        cards=cards,
        faces=faces,
        achievements=achievements,
        double_sides=_read_double_sides(pack, achievements),
        sites=sites,
        zones=zones,
        privileges=privileges,
        fuel_strip=_read_strip(pack),
        exploitation=tuple(row.value for row in values),
        futures=tuple(row.vp for row in _counted(pack, "futures", model.FutureStar, "place")),
        sunspots=_counted(pack, "sunspots", model.Sunspot, "spot"),
        government=_read_government(pack),
    )


def _exactly(
    pack: Pack, table: str, row_type: type[_Row], key: Callable[[_Row], str], names: tuple[str, ...]
) -> dict[str, _Row]:
    """A table with one row for each of the names that the rules know."""
    rows = read_keyed(pack, table, row_type, key)
    for name, (number, _) in rows.items():
        if name not in names:
            raise PackError(table, number, f"{name!r} is not {join_with(list(names), 'or')}.")
    for name in names:
        if name not in rows:
            raise PackError(table, None, f"{name!r} has no row.")
    return {name: rows[name][1] for name in names}


def _counted(pack: Pack, table: str, row_type: type[_Row], column: str) -> tuple[_Row, ...]:
    """A table whose rows count up from 1."""
    rows = list(read_rows(pack, table, row_type))
    if not rows:
        raise PackError(table, None, "it has no rows.")
    for expected, (number, row) in enumerate(rows, start=1):
        if getattr(row, column) != expected:
            raise PackError(table, number, f"column {column} counts up, so it is {expected} here.")
    return tuple(row for _, row in rows)


def _read_sites(pack: Pack) -> dict[str, Site]:
    rows = read_keyed(pack, "sites", Site, lambda site: space_id(site.name))
    roads = [site.buggy_road for _, site in rows.values()]
    for number, site in rows.values():
        if site.zone not in ZONES:
            raise PackError("sites", number, f"zones.csv has no zone named {site.zone!r}.")
        if site.buggy_road and roads.count(site.buggy_road) < 2:
            raise PackError("sites", number, f"no other site is on the road {site.buggy_road!r}.")
    return {key: site for key, (_, site) in rows.items()}


def _read_double_sides(
    pack: Pack, sides: Mapping[str, model.Achievement]
) -> dict[str, model.DoubleSide]:
    rows = read_keyed(pack, _DOUBLE_SIDES, model.DoubleSide, lambda side: side.id)
    for number, row in rows.values():
        if row.id not in sides:
            raise PackError(_DOUBLE_SIDES, number, f"achievements.csv has no side {row.id!r}.")
        if (sides[row.id].goal == "hold claims") != bool(row.target):
            raise PackError(_DOUBLE_SIDES, number, "a venture has a target, and a glory has none.")
    return {key: row for key, (_, row) in rows.items()}


def _add_double_sides(pack: Pack) -> Pack:
    """The first packs had no table for W7. They get the standard rows that fit their cards."""
    standard, own = COMPONENTS.standard().tables[_DOUBLE_SIDES], pack.tables.get("achievements")
    cells = {cell for row in (own.rows if own else ()) for cell in row}
    added = Sheet(standard.columns, [row for row in standard.rows if row[0] in cells])
    return Pack(2, {_DOUBLE_SIDES: added, **pack.tables})


def _read_strip(pack: Pack) -> tuple[model.StripSpot, ...]:
    rows = read_keyed(pack, "fuel_strip", model.StripSpot, lambda spot: spot.mass)
    for index, (number, spot) in enumerate(rows.values()):
        lines = {"burns_to": index > 0, "refuels_to": index < len(rows) - 1}
        for column in (column for column, is_needed in lines.items() if is_needed):
            if getattr(spot, column) not in rows:
                cause = f"column {column} holds {getattr(spot, column)!r}: no row has that mass."
                raise PackError("fuel_strip", number, cause)
    spots = tuple(spot for _, spot in rows.values())
    try:
        Strip(spots)
    except (ValueError, ZeroDivisionError) as error:
        raise PackError("fuel_strip", None, str(error)) from None
    return spots


def _read_government(pack: Pack) -> Mapping[str, model.Polity]:
    rows = read_keyed(pack, "government", model.Polity, lambda polity: polity.name)
    for number, polity in rows.values():
        for name in polity.adjacent:
            if name not in rows:
                raise PackError("government", number, f"no spot is named {name!r}.")
            if polity.name not in rows[name][1].adjacent:
                raise PackError("government", number, f"{name} does not list it as adjacent.")
    if sum(polity.start for _, polity in rows.values()) != 1:
        raise PackError("government", None, "exactly one spot is the start.")
    return {name: polity for name, (_, polity) in rows.items()}


COMPONENTS: PackSlot = PackSlot(
    name="components",
    label="Cards, sites and charts",
    folder=Path(__file__).parent / "data",
    provenance=(
        "Most card figures are not the printed ones of this edition: they come from the 4th "
        "edition or are derived from it, as are most masses and the fuel strip. Glory values and "
        "some crew thrusters are stand-ins. The sites were read from a picture of the board "
        "(model-labelled). Each figure names its source, and a host can correct it."
    ),
    validate=load_components,
    upgrades=(_add_double_sides,),
)
