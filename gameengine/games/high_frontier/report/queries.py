"""Questions about one card or one site."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Annotated

from gameengine.core.orders import Answer, Query, order
from gameengine.core.prose import bullets
from gameengine.core.refusals import Refusal
from gameengine.core.rulepoints import Modifier, Step
from gameengine.core.seats import who
from gameengine.core.slots import Name
from gameengine.core.words import join_with
from gameengine.games.high_frontier.achievements import side_up, unclaimed
from gameengine.games.high_frontier.cards import card_names, face_of, pick, starting_card
from gameengine.games.high_frontier.components.model import BLACK, CREW, Achievement, Face, Row
from gameengine.games.high_frontier.context import View
from gameengine.games.high_frontier.report.card_text import figures
from gameengine.games.high_frontier.report.position import holding, site_figures
from gameengine.games.high_frontier.scoring import SCIENCE_VP
from gameengine.games.high_frontier.sites import (
    SITE,
    is_unprospected,
    science_of,
    site_names,
    site_of,
)
from gameengine.games.high_frontier.stacks import cargo_of, place_name, stacks_at, the_stack
from gameengine.games.high_frontier.state import Auction
from gameengine.games.high_frontier.stored import Frame

if TYPE_CHECKING:
    from gameengine.games.high_frontier.ruleset import HighFrontier

_SOURCES = {"4e": "from the 4th edition", "derived": "derived", "stand-in": "stand-in"}
_FACE_FIGURES = {
    "basic_mass": "mass",
    "thrust": "thrust",
    "afterburn": "afterburn",
    "isru": "ISRU",
    "platforms": "platform",
    "ability": "ability",
}


# What a module tells of a site, the same for all seats: `(view, seat, lines, site)`.
SITE_NOTES: Modifier[list[str]] = Modifier("site notes")


@Step
def busted_text(view: View, site: str) -> str:
    return "Busted: it cannot be prospected, but it still gives fuel."


def _names(rules: "HighFrontier") -> dict[str, tuple[str, ...]]:
    """The two sides of a venture can share a name."""
    by_name = {side.name: side.id for side in rules.components.achievements.values()}
    return card_names(rules) | {key: (name,) for name, key in by_name.items()}


@order("card {card}", example="card Hall Effect")
@dataclass(frozen=True)
class CardQuery(Query):
    """Shows both sides of a card, and where it is. `card thruster` shows the top of that deck."""

    card: Annotated[str, Name("card", _names)]

    def answer(self, view: View) -> Answer:
        if side := view.rules.components.achievements.get(self.card):
            twins = (s for s in view.rules.components.achievements.values() if s.name == side.name)
            return Answer(_achievement(view, max(twins, key=lambda s: s.side == side_up(view))))
        face = face_of(view, self._face(view))
        sides = [face] if face.deck == CREW else [face_of(view, face.front)]
        sides += [face_of(view, side.reverse) for side in sides if side.deck != CREW]
        lines = [_side(view, side) for side in sides]
        return Answer(
            f"**{face.name}** ({face.deck}). {_whereabouts(view, face)}\n\n{bullets(lines)}"
        )

    def _face(self, view: View) -> str:
        if self.card in view.public.decks:
            if not (top := view.public.decks[self.card].top):
                raise Refusal(f"The {self.card} deck is empty.")
            return top
        if self.card == CREW:
            return pick(view, CREW, [player.faction for player in view.public.players], "in play")
        if self.card in view.rules.starting_cards:
            return starting_card(view, view.seat or 0, self.card)
        return self.card


@order("site {site}", example="site Ceres")
@dataclass(frozen=True)
class SiteQuery(Query):
    """Shows a site: what it takes to land and prospect there, and who is there."""

    site: Annotated[str, SITE]

    def answer(self, view: View) -> Answer:
        site = site_of(view, self.site)
        head = f"**{site.name}**, in the {site.zone} zone: {site_figures(view, site.id)}."
        return Answer(f"{head}\n\n{bullets([*self._state(view), *self._features(view)])}")

    def _state(self, view: View) -> list[str]:
        site, claim = site_of(view, self.site), view.public.claims.get(self.site)
        if is_unprospected(view, site.id):
            roll = "cannot fail" if site.size >= 6 else f"needs a roll of {site.size} or less"
            lines = [f"Unclaimed. Prospecting takes ISRU {site.hydration} or less, and {roll}."]
        elif claim:
            lines = [f"{who(claim.owner)} has a {holding(view, site.id)} here."]
        else:
            lines = [busted_text(view, site.id)]
        for seat in range(view.progress.players):
            here = [the_stack(view, stack) for stack in stacks_at(view, seat, site.id)]
            lines += [f"{who(seat)} is here with {join_with(here)}."] * bool(here)
        return lines

    def _features(self, view: View) -> list[str]:
        site, sites = site_of(view, self.site), view.rules.components.sites.values()
        road = [s.id for s in sites if s.buggy_road == site.buggy_road and s.id != site.id]
        bonus = SCIENCE_VP[science_of(view, site.id)]
        in_doubt = site.science == "doubtful" and site.id not in view.public.surveyed
        features = {
            f"A powered landing or lift-off takes net thrust {site.size + 1}.": True,
            "It is an aerostat, so any thrust lifts off.": site.aerostat,
            "No raygun can prospect it from a distance, for its atmosphere.": site.atmospheric,
            f"A factory here scores {bonus} VP more.": bonus > 0,
            "The first landing rolls an even chance that it is a science site.": in_doubt,
        }
        lines = [line for line, holds in features.items() if holds]
        if site.buggy_road:
            lines.append(f"A buggy road leads to {site_names(view, road)}.")
        lines = SITE_NOTES.value(view, 0, lines, site.id)
        return [*lines, f"Ask `route to {site.name}` for the way there."]


def _side(view: View, face: Face) -> str:
    made = f" (from a factory of type {face.spectral})" * (face.side == BLACK)
    texts = view.rules.components.privileges
    parts = [
        f"{face.side.capitalize()} side{made}, {face.name}: {figures(view, face)}.",
        face.ability,
        *(texts[name].text for name in face.privileges if name in view.rules.privileges),
        _provenance(face, _shown_figures(face)),
    ]
    return " ".join(filter(None, parts))


def _shown_figures(face: Face) -> dict[str, str]:
    shown = {
        column: label
        for column, label in _FACE_FIGURES.items()
        if getattr(face, column) or (getattr(face, column) == 0 and column != "afterburn")
    }
    return shown | ({"fuel": "fuel"} if face.thrust is not None else {})


def _provenance(row: Row, columns: dict[str, str]) -> str:
    groups = {
        words: [label for column, label in columns.items() if row.source_of(column) == source]
        for source, words in _SOURCES.items()
    }
    parts = [f"{join_with(labels)} {words}" for words, labels in groups.items() if labels]
    return f"*Unconfirmed: {'; '.join(parts)}.*" * bool(parts)


def _achievement(view: View, side: Achievement) -> str:
    players = enumerate(view.public.players)
    holders = [who(seat) for seat, player in players if side.id in player.achievements]
    kind = view.rules.components.cards[side.card].deck
    is_open = side in unclaimed(view)
    open_to_all = "The first to do so wins it." if is_open else "It is not there to be won."
    parts = [
        f"**{side.name}** ({kind}, {side.vp} VP). {side.condition}",
        f"It costs {side.cost} WT." * bool(side.cost),
        side.ability,
        f"{join_with(holders)} has won it." if holders else open_to_all,
        _provenance(side, {"vp": "VP", "condition": "condition"}),
    ]
    return " ".join(filter(None, parts))


def _whereabouts(view: View, face: Face) -> str:
    every = view.rules.components.faces.values()
    faces = {face.id} if face.deck == CREW else {f.id for f in every if f.card == face.card}
    for seat, player in enumerate(view.public.players):
        if faces & set(player.hand):
            return f"It is in the hand of {who(seat)}."
        for held, stack in cargo_of(view, seat).items():
            if held in faces:
                return f"{who(seat)} has it at {place_name(view, stack.space)}."
    if any(isinstance(frame, Auction) and frame.card in faces for frame in view.public.frames):
        return "It is being auctioned."
    if any(faces & set(frame.faces) for frame in view.public.frames if isinstance(frame, Frame)):
        return "It has just been drawn."
    if faces & set(view.public.boxed):
        return "It has left the game."
    if deck := view.public.decks.get(face.deck):
        return "It is on top of its deck." if deck.top in faces else "It is in its deck."
    return "Nobody plays this faction."
