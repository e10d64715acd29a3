"""All that the worth of a destination depends on. It is a value, and it seldom changes."""

from functools import lru_cache
from typing import NamedTuple

from gameengine.core.rulepoints import Modifier
from gameengine.games.high_frontier.achievements import earned_by, unclaimed
from gameengine.games.high_frontier.board.model import LEO
from gameengine.games.high_frontier.bot import worth
from gameengine.games.high_frontier.bot.courses import Chart, Scope, chart_of
from gameengine.games.high_frontier.bot.surveys import sites_in_sight
from gameengine.games.high_frontier.bot.wishes import Delivery, Wishes
from gameengine.games.high_frontier.components.model import LETTERS, Components
from gameengine.games.high_frontier.context import View
from gameengine.games.high_frontier.flight.fleet import terrain_of
from gameengine.games.high_frontier.flight.terrain import Terrain
from gameengine.games.high_frontier.operations.surveys import SURE
from gameengine.games.high_frontier.scoring import SCIENCE_VP
from gameengine.games.high_frontier.sites import CUBES, claims_of, disks_of, factories_of
from gameengine.games.high_frontier.water import home_orbit

SCOPE: Modifier[Scope] = Modifier("bot scope")

# A crew is sent for glory only to a site this near, in burns.
_FARTHEST_GLORY = 5


class Outlook(NamedTuple):
    components: Components
    terrain: Terrain
    scope: Scope
    home: str
    # The sites that are not worth prospecting.
    closed: frozenset[str]
    # The seat's claims that have no factory.
    bare_claims: tuple[str, ...]
    has_a_cube: bool
    # By letter.
    claim_worths: tuple[float, ...]
    factory_worths: tuple[float, ...]
    # Sites, each with what a human's landing and return would win.
    glory: tuple[tuple[str, int], ...]
    deliveries: tuple[Delivery, ...]
    wished_claims: tuple[tuple[str, float], ...]
    barren: frozenset[str]
    explores: bool
    # How much of a cost counts.
    thrift: float
    # With no disk left, the claim that it would withdraw for a new one.
    spare_claim: str = ""

    @property
    def may_build(self) -> bool:
        return self.has_a_cube and bool(
            self.bare_claims or self.components.sites.keys() - self.closed
        )

    def chart(self, hub: str, *, inbound: bool = False) -> Chart:
        return chart_of(self.terrain, hub, self.scope, inbound)

    def claim_worth(self, site: str) -> float:
        letter = self.components.sites[site].spectral
        return self.claim_worths[LETTERS.index(letter)] + self._wished(site)

    def _wished(self, site: str) -> float:
        return sum(extra for other, extra in self.wished_claims if other == site)

    def attachment(self, site: str) -> tuple[float, float]:
        """Claims are withdrawn in this order."""
        return self._wished(site), self.prize(site) + self.claim_worth(site)

    def claim_gain(self, site: str) -> float:
        """For an open site. It is nothing if that claim would be the next to go."""
        if not self.spare_claim:
            return self.claim_worth(site)
        is_kept = self.attachment(site) > self.attachment(self.spare_claim)
        return (self.claim_worth(site) - self._wished(self.spare_claim)) * is_kept

    def factory_worth(self, site: str) -> float:
        if site in self.barren:
            return 0
        row = self.components.sites[site]
        return self.factory_worths[LETTERS.index(row.spectral)] + SCIENCE_VP.get(row.science, 0)

    def prize(self, site: str) -> float:
        """A factory's worth, with what any rocket is wished to build there."""
        wished = (d for d in self.deliveries if d.with_factory and not d.faces)
        return self.factory_worth(site) + sum(d.worth for d in wished if site in d.spaces)


def outlook_of(view: View, wishes: Wishes, *, afterwards: bool = False) -> Outlook:
    """With `afterwards`, it looks past the rocket's present mission."""
    seat, public, terrain = view.me, view.public, terrain_of(view)
    own_target = sites_in_sight(view, seat) if afterwards else frozenset()
    closed = own_target.union(public.claims, public.busted, wishes.shunned)
    # A race is not worth entering late, so a rival's target is as good as taken.
    rivals = (sites_in_sight(view, s) for s in range(view.progress.players) if s != seat)
    claims, factories = claims_of(view, seat), factories_of(view, seat)
    outlook = Outlook(
        view.rules.components,
        terrain,
        SCOPE.value(view, seat, Scope()),
        home_orbit(view, seat),
        closed.union(*rivals),
        tuple(sorted(set(claims).difference(factories, own_target, wishes.shunned))),
        len(factories) < CUBES,
        worth.claim_worths(view),
        worth.factory_worths(view),
        tuple(entry for entry in _glory(view) if entry[0] not in wishes.inglorious),
        wishes.deliveries,
        wishes.claims,
        wishes.barren,
        wishes.explores,
        worth.thrift(view),
    )
    if len(claims) < disks_of(view, seat):
        return outlook
    bare = (site for site in claims if site not in factories)
    return outlook._replace(spare_claim=min(bare, key=outlook.attachment, default=""))


def _glory(view: View) -> tuple[tuple[str, int], ...]:
    if not any(card.homecoming for card in unclaimed(view)):
        return ()
    sites = _famous_sites(view.rules.components, terrain_of(view))
    points = ((site, sum(card.vp for card in earned_by(view, [site]))) for site in sites)
    return tuple(entry for entry in points if entry[1])


@lru_cache(maxsize=16)
def _famous_sites(components: Components, terrain: Terrain) -> list[str]:
    near = chart_of(terrain, LEO, Scope(burns=_FARTHEST_GLORY)).least
    sites = components.sites.values()
    return [s.id for s in sites if s.id in near and (s.science or s.size > SURE) and not s.synodic]
