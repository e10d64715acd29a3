"""One position as the bot reads it: which sites are open to it, and what they are worth."""

from collections.abc import Mapping
from functools import cached_property, lru_cache

from gameengine.games.high_frontier.achievements import earned_by
from gameengine.games.high_frontier.board.model import Board
from gameengine.games.high_frontier.bot import worth
from gameengine.games.high_frontier.cards import face_of
from gameengine.games.high_frontier.components.model import BUGGY, RAYGUN, Components
from gameengine.games.high_frontier.context import View
from gameengine.games.high_frontier.operations.surveys import SURE
from gameengine.games.high_frontier.sites import claims_of, is_unprospected
from gameengine.games.high_frontier.stacks import cargo_of
from gameengine.games.high_frontier.state import ROCKET
from gameengine.games.high_frontier.water import home_orbit

# For one prospect operation, each site's chance of a claim.
Chances = Mapping[str, float]


class Outlook:
    """With `afterwards`, it looks past the rocket's present mission."""

    def __init__(self, view: View, *, afterwards: bool = False) -> None:
        self.view = view
        self.player = view.public.players[view.me]
        self.home = home_orbit(view, view.me)
        self.claim_worths = worth.claim_worths(view)
        self._afterwards = afterwards
        self._factories: dict[str, float] = {}
        self._surveys: dict[tuple[str, ...], dict[str, list[Chances]]] = {}

    @cached_property
    def bare_claims(self) -> dict[str, set[str]]:
        """The reader's claims that have no factory, each with the kinds of card left there."""
        view = self.view
        return {
            site: {face_of(view, face).deck for face in cargo_of(view, view.me, site)}
            for site in claims_of(view, view.me)
            if not view.public.claims[site].factory and site not in self._own_target
        }

    @cached_property
    def glory(self) -> dict[str, int]:
        """What a human's landing and return would win, by site."""
        sites = self.view.rules.components.sites
        return _glory(self.view, [s.id for s in sites.values() if s.science or s.size > SURE])

    def factory_worth(self, site: str) -> float:
        if site not in self._factories:
            self._factories[site] = worth.factory_worth(self.view, site)
        return self._factories[site]

    def claims_worth(self, chances: Chances) -> float:
        sites = self.view.rules.components.sites
        return sum(p * self.claim_worths[sites[site].spectral] for site, p in chances.items())

    def surveys(self, faces: tuple[str, ...]) -> dict[str, list[Chances]]:
        """By space, the ways in which these cards could prospect open sites from there."""
        faces = tuple(face for face in faces if face_of(self.view, face).isru is not None)
        if faces not in self._surveys:
            rules, found = self.view.rules, self._surveys.setdefault(faces, {})
            for face in faces:
                for space, chances in _surveys(rules.board, rules.components, face):
                    if left := {s: p for s, p in chances.items() if s in self._open_sites}:
                        found.setdefault(space, []).append(left)
        return self._surveys[faces]

    @cached_property
    def _open_sites(self) -> set[str]:
        """A race is not worth entering late, so a rival's target is as good as taken."""
        view = self.view
        taken = set(self._own_target)
        for seat in range(view.progress.players):
            if seat != view.me:
                taken |= _sites_in_sight(view, seat)
        sites = view.rules.components.sites
        return {site for site in sites if is_unprospected(view, site)} - taken

    @cached_property
    def _own_target(self) -> set[str]:
        return _sites_in_sight(self.view, self.view.me) if self._afterwards else set()


def _glory(view: View, sites: list[str]) -> dict[str, int]:
    points = {site: sum(card.vp for card in earned_by(view, [site])) for site in sites}
    return {site: vp for site, vp in points.items() if vp}


def _sites_in_sight(view: View, seat: int) -> set[str]:
    """What a seat's rocket can prospect where it is bound."""
    player, rules = view.public.players[seat], view.rules
    if (rocket := player.stacks.get(ROCKET)) is None:
        return set()
    trip = player.log.trips.get(ROCKET)
    target = trip.destination if trip else rocket.space
    return {
        site
        for face in rocket.faces
        for space, chances in _surveys(rules.board, rules.components, face)
        if space == target
        for site in chances
    }


@lru_cache(maxsize=256)
def _surveys(board: Board, components: Components, face: str) -> list[tuple[str, Chances]]:
    """From the printed figures (H6). Abilities only ever improve on them."""
    card = components.faces[face]
    if card.isru is None:
        return []
    sites = [site for site in components.sites.values() if site.hydration >= card.isru]
    odds = {site.id: min(site.size, SURE) / SURE for site in sites}
    tries = 2 if BUGGY in card.platforms else 1
    found: list[tuple[str, Chances]] = [(s, {s: 1 - (1 - p) ** tries}) for s, p in odds.items()]
    for site in sites if BUGGY in card.platforms else ():
        if site.buggy_road:
            found.append(
                (site.id, {s.id: odds[s.id] for s in sites if s.buggy_road == site.buggy_road})
            )
    in_range: dict[str, dict[str, float]] = {}
    for site in sites if RAYGUN in card.platforms else ():
        for space in () if site.atmospheric else sorted(board.adjacent(site.id)):
            if not board[space].is_lander:
                in_range.setdefault(space, {})[site.id] = odds[site.id]
    return found + list(in_range.items())
