"""Searching for exoplanets before the launch (Y.1A, Y.1D)."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Annotated, Self

from gameengine.core.orders import order
from gameengine.core.refusals import Refusal
from gameengine.games.high_frontier.variants.starship.aboard import Aboard, Voyage
from gameengine.games.high_frontier.variants.starship.chart import SOL
from gameengine.games.high_frontier.variants.starship.exoplanets import (
    has_a_target,
    may_search,
    search,
    stars_to_search,
)
from gameengine.games.high_frontier.variants.starship.exploration import explore
from gameengine.games.high_frontier.variants.starship.orders.outfitting import RULE, check_water
from gameengine.games.high_frontier.variants.starship.orders.slots import (
    SITES,
)
from gameengine.games.high_frontier.variants.starship.orders.work import (
    ShipOrder,
)
from gameengine.games.high_frontier.variants.starship.state import OUTFITTING


@order("search [{stars}]", answers=OUTFITTING, example="search Tau Ceti, 61 Cygni")
@dataclass(frozen=True)
class Search(ShipOrder):
    """Looks for exoplanets. The search is free until it finds a habitable planet: it tries the
    stars that you name, and then the nearest. After that each star that you name costs 1 WT."""

    stars: Annotated[tuple[str, ...], SITES] = ()
    listed = 2

    @classmethod
    def offers(cls, at: Aboard) -> Iterable[Self]:
        return [cls()] if stars_to_search(at) else [cls((star,)) for star in at.chart.stars]

    def concerns_others(self, at: Aboard) -> bool:
        return True

    def _survey(self, at: Aboard) -> int | None:
        """The shortest free exploration of a future that reaches the one star named."""
        distance = at.chart.distances(SOL)[self.stars[0]] if len(self.stars) == 1 else None
        reaching = (r for r in at.ship.outfit.surveys if distance is not None and distance <= r)
        return min(reaching, default=None)

    def verify(self, at: Aboard) -> None:
        if (
            self._survey(at) is not None
            and self.stars[0] in at.chart.stars
            and not at.is_explored(self.stars[0])
        ):
            return
        if not at.ship.outfit.buys:
            raise Refusal(
                "Only Planet Hunt and Star Wisp give a search, each of one star in its range.",
                "Y.1D",
            )
        free = stars_to_search(at)
        for star in self.stars:
            if star not in at.chart.stars or not may_search(at, star) or self.stars.count(star) > 1:
                raise Refusal(f"{at.chart.place(star)} is no star that is left to search.", RULE)
            if free and star not in free:
                raise Refusal(f"{at.chart.place(star)} can have no habitable planet.", RULE)
        if free:
            return
        if not self.stars:
            raise Refusal("The free search is over. Name each further star, for 1 WT.", RULE)
        if at.ship.outfit.inspired or at.ship.outfit.has_bought:
            raise Refusal("Searches come before inspiration and ideas.", RULE)
        check_water(at, len(self.stars))

    def chances(self, at: Aboard) -> str:
        return "Send `stars` for the chances at each star."

    def carry_out(self, trip: Voyage) -> None:
        if (survey := self._survey(trip)) is not None:
            trip.ship.outfit.surveys.remove(survey)
            explore(trip, self.stars[0])
        elif free := stars_to_search(trip):
            for star in dict.fromkeys((*self.stars, *free)):
                if not has_a_target(trip):
                    search(trip, star)
        else:
            trip.player.water -= len(self.stars)
            for star in self.stars:
                search(trip, star)
