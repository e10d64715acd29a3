"""Reads and validates the figures of the `components` pack."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from gameengine.core.packs import Pack, PackError, PackSlot, Sheet
from gameengine.games.alien_frontiers import catalogue, tables
from gameengine.games.alien_frontiers.state import Goods
from gameengine.games.alien_frontiers.tables import read_table

PLAYERS = range(2, 7)
# The board is printed for this many. More players share its docks and the Hub's tracks.
TRACKS = 4
BOXED_ASTEROIDS = 2
SMALLEST_FLEET, LARGEST_FLEET = 3, 6
CARDS_ON_DISPLAY = 3

# For each facility: how many ships dock together, and how many docks the board has room for.
DOCK_SHAPES = {
    catalogue.SOLAR: (1, 8),
    catalogue.MINE: (1, 5),
    catalogue.MARKET: (2, 4),
    catalogue.SHIPYARD: (2, 6),
    catalogue.CONSTRUCTOR: (3, 6),
    catalogue.ARTIFACT: (1, 4),
    catalogue.RAIDERS: (3, 3),
    catalogue.TERRAFORMING: (1, 1),
    catalogue.HUB: (1, 3),
}
_PRICED = (
    catalogue.CONSTRUCTOR,
    catalogue.TERRAFORMING,
    catalogue.RELIC,
    "launch",
    *(f"ship-{number}" for number in range(SMALLEST_FLEET + 1, LARGEST_FLEET + 1)),
)


@dataclass(frozen=True)
class Components:
    """The figures for one number of players."""

    docks: dict[str, int]
    colonies: int
    long_game_colonies: int
    starting_goods: list[Goods]
    prices: dict[str, Goods]
    # These hold only what the chosen expansions put in play.
    tech: dict[str, tables.Tech]
    asteroids: dict[str, tables.Asteroid]
    cards: dict[str, tables.Tech]
    belt: dict[str, tables.BeltPosition]
    factions: dict[str, tables.Faction]
    # Which agendas are dealt depends on the draft too.
    agendas: dict[str, tables.Agenda]
    raider_faces: dict[str, int]

    @cached_property
    def deck(self) -> list[str]:
        return _copies(self.tech)

    @cached_property
    def asteroid_deck(self) -> list[str]:
        return _copies(self.asteroids)


def _copies(rows: Mapping[str, tables.Tech]) -> list[str]:
    return sorted(card for card, row in rows.items() for _ in range(row.copies))


def read_components(
    pack: Pack, players: int = PLAYERS[-1], expansions: Collection[str] = ()
) -> Components:
    """Checks the whole pack, whatever the players and expansions."""
    every_dock = [(facility, n) for facility in DOCK_SHAPES for n in range(PLAYERS[0], TRACKS + 1)]
    docks = read_table(pack, "docks", tables.Docks, lambda r: (r.facility, r.players), every_dock)
    _check_docks(pack)
    colonies = read_table(pack, "colonies", tables.Colonies, lambda r: r.players, PLAYERS)[players]
    seats = read_table(pack, "seats", tables.Seat, lambda r: r.seat, range(1, PLAYERS[-1] + 1))
    prices = read_table(pack, "prices", tables.Price, lambda r: r.item, _PRICED)
    tech = read_table(pack, "tech", tables.Tech, lambda r: r.card, catalogue.CARDS)
    needed = CARDS_ON_DISPLAY + PLAYERS[-1]
    if sum(row.copies for row in tech.values()) < needed:
        raise PackError("tech", None, f"the set-up needs at least {needed} cards.")
    more = read_table(pack, "more_tech", tables.MoreTech, lambda r: r.card, catalogue.MORE_CARDS)
    rocks = read_table(pack, "asteroids", tables.Asteroid, lambda r: r.card, catalogue.ASTEROIDS)
    belt = read_table(
        pack, "belt", tables.BeltPosition, lambda r: f"belt-{r.position}", catalogue.BELT
    )
    factions = read_table(pack, "factions", tables.Faction, lambda r: r.faction, catalogue.FACTIONS)
    agendas = read_table(pack, "agendas", tables.Agenda, lambda r: r.agenda, catalogue.AGENDAS)
    dice = read_table(pack, "dice", tables.Die, lambda r: r.die, ("asteroid", "brethren"))
    _check_needs(pack)
    needed = BOXED_ASTEROIDS + len(belt)
    if sum(row.copies for row in rocks.values() if not row.needs) < needed:
        raise PackError("asteroids", None, f"the set-up needs at least {needed} cards.")
    if sum(not row.needs for row in factions.values()) <= PLAYERS[-1]:
        raise PackError("factions", None, f"the draft needs {PLAYERS[-1] + 1} that need nothing.")

    def have(*needs: str) -> bool:
        return all(need in expansions for need in needs if need)

    tech |= {card: row for card, row in more.items() if have(row.expansion, row.needs)}
    rocks = {card: row for card, row in rocks.items() if have(catalogue.WITH_BELT, row.needs)}
    return Components(
        docks={facility: docks[facility, min(players, TRACKS)].docks for facility in DOCK_SHAPES},
        colonies=colonies.colonies,
        long_game_colonies=colonies.long_game,
        starting_goods=[Goods(seats[n].fuel, seats[n].ore) for n in range(1, players + 1)],
        prices={item: Goods(row.fuel, row.ore) for item, row in prices.items()},
        tech=tech,
        asteroids=rocks,
        cards={**tech, **rocks},
        belt={place: belt[place] for place in catalogue.BELT if have(catalogue.WITH_BELT)},
        factions={
            f: row for f, row in factions.items() if have(catalogue.WITH_FACTIONS, row.needs)
        },
        agendas=agendas if have(catalogue.WITH_AGENDAS) else {},
        raider_faces={die: row.raider_faces for die, row in dice.items()},
    )


def _check_needs(pack: Pack) -> None:
    expansions = list(catalogue.EXPANSIONS)
    for table, row_type, column, known in (
        ("more_tech", tables.MoreTech, "expansion", expansions),
        ("more_tech", tables.MoreTech, "needs", expansions),
        ("asteroids", tables.Asteroid, "needs", expansions),
        ("factions", tables.Faction, "needs", expansions),
        ("agendas", tables.Agenda, "needs", [*expansions, *catalogue.TECH, *catalogue.FACTIONS]),
    ):
        for number, row in pack.read(table, row_type):
            if (named := getattr(row, column)) and named not in known:
                raise PackError(table, number, f"column {column} holds the unknown {named!r}.")


def _add_expansions(pack: Pack) -> Pack:
    """The first packs held Classic Mode for up to four players."""
    standard = COMPONENTS.standard().tables
    sheets = standard | pack.tables
    for table in {"colonies", "seats"} & pack.tables.keys():
        old, new = pack.tables[table], standard[table]
        added = [
            dict(zip(new.columns, row, strict=True)) for row in new.rows if int(row[0]) > TRACKS
        ]
        rows = [[cells.get(column, "") for column in old.columns] for cells in added]
        sheets[table] = Sheet(old.columns, old.rows + rows)
    return Pack(2, sheets)


def _check_docks(pack: Pack) -> None:
    for number, row in pack.read("docks", tables.Docks):
        together, most = DOCK_SHAPES[row.facility]
        if row.docks % together or row.docks > most:
            cause = f"{row.facility} needs a multiple of {together} docks, and at most {most}."
            raise PackError("docks", number, cause)


COMPONENTS = PackSlot(
    name="components",
    label="Components",
    folder=Path(__file__).parent / "data",
    provenance="The numbers of docks for two and three players are not in the rulebook. They are "
    "model-labelled, from the official app and the 2010 rules. The copies of each expansion card, "
    "the Outer Belt's Navigation values and docks, the faces of the two special dice and most "
    "asteroid figures are stand-ins. All other figures are the rulebook's.",
    upgrades=(_add_expansions,),
    validate=read_components,
)
