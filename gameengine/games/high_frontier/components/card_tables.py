"""Reads the three tables of cards, and checks them against each other."""

from collections import Counter
from collections.abc import Collection, Mapping
from typing import get_args

import msgspec

from gameengine.core.packs import Pack, PackError
from gameengine.core.words import join_with, words_of
from gameengine.games.high_frontier.board.model import COLOURS, ZONES, space_id
from gameengine.games.high_frontier.components.model import (
    BLACK,
    CREW,
    GLORY,
    LETTERS,
    RADIATOR,
    REFINERY,
    ROBONAUT,
    THRUSTER,
    VENTURE,
    WHITE,
    Achievement,
    Card,
    DeckName,
    Face,
    FaceRow,
    Site,
)
from gameengine.games.high_frontier.components.rows import read_keyed

_BASIC_PATENTS = (THRUSTER, ROBONAUT, REFINERY)
# Each deck's sides, the front first. Any other deck is white and black.
_SIDES = {
    CREW: [("legacy", "radical")],
    "freighter": [(BLACK, "purple")],
    "gw-thruster": [(BLACK, "purple")],
    "bernal": [(WHITE, "purple")],
    "colonist": [(WHITE, "purple"), (BLACK, "purple")],
    GLORY: [("yellow", "orange")],
    VENTURE: [("yellow", "orange")],
}
_WORDS_OF_ORDERS = {*get_args(DeckName), "all", "rocket", "leo", "outpost"}
_YELLOW_GOALS = ("hold claims", "land on body", "land on science", "land from zone", "lose a human")


def read_cards(
    pack: Pack, sites: Mapping[str, Site], privileges: Collection[str]
) -> tuple[dict[str, Card], dict[str, Face], dict[str, Achievement]]:
    rows = read_keyed(pack, "cards", Card, lambda card: card.id)
    cards = {key: card for key, (_, card) in rows.items()}
    faces = read_keyed(pack, "faces", FaceRow, lambda face: face.id)
    achievements = read_keyed(pack, "achievements", Achievement, lambda side: side.id)
    sides: dict[str, dict[str, str]] = {key: {} for key in cards}
    names: dict[tuple[str, ...], str] = {}
    for number, face in faces.values():
        fault = _place(face, cards, sides) or _fault_of_name(face, names)
        if fault := fault or _fault_of_face(face, cards[face.card], privileges):
            raise PackError("faces", number, fault)
    for number, side in achievements.values():
        if fault := _place(side, cards, sides) or _fault_of_goal(side, sites):
            raise PackError("achievements", number, fault)
    for number, card in rows.values():
        if fault := _fault_of_card(card, sides[card.id]):
            raise PackError("cards", number, fault)
    _check_decks(cards)
    return (
        cards,
        {
            face.id: face
            for _, row in faces.values()
            for face in _orientations(_joined(row, cards[row.card], sides[row.card]))
        },
        {key: side for key, (_, side) in achievements.items()},
    )


def _place(
    side: FaceRow | Achievement, cards: Mapping[str, Card], sides: dict[str, dict[str, str]]
) -> str | None:
    """Files a side under its card, or says why it does not belong there."""
    if side.card not in cards:
        return f"cards.csv has no card {side.card!r}."
    if side.side in sides[side.card]:
        return f"{side.card} has a {side.side} side already."
    sides[side.card][side.side] = side.id
    return None


def _fault_of_name(face: FaceRow, names: dict[tuple[str, ...], str]) -> str | None:
    words = words_of(face.name)
    if not words or ";" in face.name:
        return f"the name {face.name!r} needs a letter, and can have no semicolon."
    if taken := {face.id, "-".join(words)} & _WORDS_OF_ORDERS:
        return f"in an order, {min(taken)} means something else."
    if words in names:
        return f"in an order, {face.name} would read the same as {names[words]}."
    names[words] = face.name
    return None


def _fault_of_face(face: FaceRow, card: Card, privileges: Collection[str]) -> str | None:
    if card.deck in (CREW, *_BASIC_PATENTS) and face.basic_mass is None:
        return f"a {card.deck} card needs a basic_mass."
    if card.deck == THRUSTER and face.thrust is None:
        return "a thruster needs a thrust."
    if card.deck != "freighter" and (face.thrust is None) == bool(face.fuel_type):
        return "a card with a thrust has a fuel_type, and no other card has one."
    if card.deck == ROBONAUT and face.isru is None:
        return "a robonaut needs an isru."
    if face.platforms and face.isru is None:
        return "a card with platforms needs an isru."
    unknown = [name for name in face.privileges if name not in privileges]
    return f"privileges.csv has no privilege {unknown[0]!r}." if unknown else None


def _fault_of_goal(side: Achievement, sites: Mapping[str, Site]) -> str | None:
    if side.side == "yellow" and side.goal not in _YELLOW_GOALS:
        return f"a yellow side's goal is {join_with(list(_YELLOW_GOALS), 'or')}."
    targets: dict[str, tuple[str, Collection[str]]] = {
        "hold claims": ("spectral letter", LETTERS),
        "land on body": ("body in sites.csv", {site.body for site in sites.values()}),
        "land from zone": ("zone", ZONES),
        "leave refineries": ("site", {name for name in side.target if space_id(name) in sites}),
    }
    if side.goal not in targets:
        return None
    what, allowed = targets[side.goal]
    wrong = [name for name in side.target or ("",) if name not in allowed]
    return f"its target must be a {what}, not {wrong[0]!r}." if wrong else None


def _fault_of_card(card: Card, sides: Mapping[str, str]) -> str | None:
    pairs = _SIDES.get(card.deck, [(WHITE, BLACK)])
    if set(sides) not in map(set, pairs):
        table = "achievements" if card.deck in (GLORY, VENTURE) else "faces"
        return f"{table}.csv must give {card.id} a {pairs[0][0]} and a {pairs[0][1]} side."
    if card.deck in _BASIC_PATENTS and card.spectral is None:
        return f"a {card.deck} card needs a spectral letter."
    if card.deck == CREW and not (card.human and card.faction):
        return "a crew card is human, and has a faction."
    return None


def _check_decks(cards: Mapping[str, Card]) -> None:
    crews = Counter(card.faction for card in cards.values() if card.deck == CREW)
    for colour in COLOURS:
        if (number := sum(n for faction, n in crews.items() if faction == colour)) != 1:
            raise PackError("cards", None, f"{colour} needs one crew card, and has {number}.")
    for deck in _BASIC_PATENTS:
        if not any(card.deck == deck for card in cards.values()):
            raise PackError("cards", None, f"the {deck} deck has no card.")


def _joined(face: FaceRow, card: Card, sides: Mapping[str, str]) -> Face:
    return Face(
        **msgspec.structs.asdict(face),
        deck=card.deck,
        spectral=card.spectral,
        human=card.human,
        reverse=next(other for other in sides.values() if other != face.id),
        front=sides.get(WHITE) or sides.get(BLACK) or face.id,
    )


def _orientations(face: Face) -> list[Face]:
    """A radiator with its heavy end up counts as a face of its own."""
    if face.deck != RADIATOR:
        return [face]
    turned = f"{face.id}-heavy"
    light = {"mass": face.light_mass, "rad_hard": face.light_rad_hard, "cools": face.light_cools}
    heavy = {"mass": face.heavy_mass, "rad_hard": face.heavy_rad_hard, "cools": face.heavy_cools}
    return [
        msgspec.structs.replace(face, heavier=turned, **light),
        msgspec.structs.replace(
            face, id=turned, name=f"heavy {face.name}", lighter=face.id, **heavy
        ),
    ]
