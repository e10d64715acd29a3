"""What everything is called, in reports and in orders."""

from collections import Counter
from typing import NamedTuple

from gameengine.core.vocabulary import Variant
from gameengine.games.interstellar import catalogue as terms
from gameengine.games.interstellar.catalogue import SHAPES, SHIELD, shield_of
from gameengine.games.interstellar.components import IGNITION, RECHARGE, Components
from gameengine.games.interstellar.tables import Site

Table = dict[str, tuple[str, ...]]

PREGNANCY, AGENDA = "pregnancy", "agenda"
# Cells that are written as one of these, a colon, and a shape or a card.
GOO, SHELVE = "goo", "shelve"
YES, NO, NONE = "yes", "no", "none"
FORWARD, BACK = "forward", "back"
CLOUDS = ("first-cloud", "second-cloud", "third-cloud")
ZEPPELIN = "zeppelin"

IDEOLOGY_NAMES: Table = {
    ideology: (ideology.title(), colour, *{"gray": ["grey"], "white": ["honour"]}.get(colour, []))
    for ideology, colour in terms.COLOURS.items()
}
SHAPE_NAMES: Table = {shape: (shape,) for shape in SHAPES}
SHIELD_NAMES: Table = {
    shield_of(ideology): tuple(f"{name} Shield" for name in names)
    for ideology, names in IDEOLOGY_NAMES.items()
}
FUNDING_NAMES: Table = {terms.ISOTOPE: ("isotope",), terms.UBERMENSCH: ("übermensch",)}
SPEED_NAMES: Table = {
    f"{sign}{steps}": (f"{steps} {word}",) if steps > 1 else (word, f"1 {word}")
    for sign, word in (("+", "faster"), ("-", "slower"))
    for steps in range(1, 5)
}
_TASK_SYNONYMS = {IGNITION: ("ignite",), RECHARGE: ("MHD Recharge",)}


def words(*ids: str) -> Table:
    return {key: (key.replace("-", " "),) for key in ids}


class Planet(NamedTuple):
    id: str
    name: str
    kind: str
    site: Site


class TaskCell(NamedTuple):
    task: str
    blueprint: str


class Glossary:
    """The names that depend on the pack."""

    def __init__(self, components: Components) -> None:
        self.cards: Table = {card.id: (card.name,) for card in components.cards.values()}
        self.cyborgs: Table = {row.id: (row.name,) for row in components.cyborgs.values()}
        self.cyborgs[terms.POSTHUMAN] = ("Prometheus", "Posthuman")
        self.data: Table = {row.id: (row.name,) for row in components.earth_data.values()}
        places = components.map.places.values()
        self.waypoints: Table = {p.id: (p.name,) for p in places if p.kind != "far"}
        self.sights: Table = {p.id: (p.name,) for p in places if p.kind in ("star", "far")}
        self.stars: Table = {star: self.sights[star] for star in components.map.stars}
        self.planet_by_id = {planet.id: planet for planet in _planets(components)}
        self.planets: Table = {key: (planet.name,) for key, planet in self.planet_by_id.items()}
        self.tasks: Table = {}
        self.task_cells: dict[str, TaskCell] = {}
        self._name_tasks(components)
        self.cells: Table = {
            **self.tasks,
            **self.cards,
            **{row.id: (row.name,) for row in components.earth_data.values() if row.when == "cell"},
            **{f"{GOO}:{shape}": (f"{shape} Goo", f"Goo {shape}") for shape in SHAPES},
            **{
                f"{SHELVE}:{card}": (Variant(f"shelve {name}"), Variant(f"librarian {name}"))
                for card, (name,) in self.cards.items()
            },
            PREGNANCY: ("pregnancy", "motherhood"),
            AGENDA: ("Agenda",),
        }
        tables = (
            *(IDEOLOGY_NAMES, SHAPE_NAMES, SHIELD_NAMES, SPEED_NAMES, self.cells, self.cyborgs),
            *(self.data, self.waypoints, self.sights, self.planets, FUNDING_NAMES),
        )
        self._shown = {key: str(names[0]) for table in tables for key, names in table.items()}

    def __call__(self, thing: str) -> str:
        return self._shown.get(thing) or thing.replace("-", " ")

    def _name_tasks(self, components: Components) -> None:
        """A Task that several Blueprints have is named with its Blueprint."""
        rows = {(r.id, r.blueprint): r for rows in components.tasks.values() for r in rows}
        uses = Counter(task for task, _ in rows)
        for (task, kind), row in rows.items():
            homes: Table = {kind: (kind,)}
            if kind == SHIELD:
                homes = {shield_of(key): names for key, names in IDEOLOGY_NAMES.items()}
            for blueprint, labels in homes.items():
                is_only = kind != SHIELD and uses[task] == 1
                cell = task if is_only else f"{task}:{blueprint}"
                self.task_cells[cell] = TaskCell(task, blueprint)
                self.tasks[cell] = (
                    (row.name, *_TASK_SYNONYMS.get(task, ()))
                    if is_only
                    else tuple(f"{row.name} {label}" for label in labels)
                )


def _planets(components: Components) -> list[Planet]:
    planets = []
    for site in components.sites.values():
        if site.air:
            planets.append(Planet(site.id, site.name, terms.GOLDILOCKS, site))
        if site.substar:
            name = Variant(f"{terms.TROGLODYTES[site.substar].capitalize()} of {site.name}")
            planets.append(Planet(f"{site.id}:below", name, terms.TROGLODYTE, site))
    return planets
