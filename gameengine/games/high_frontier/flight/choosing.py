"""Which of the trade-offs an order means, and which are worth showing."""

from collections.abc import Sequence

from gameengine.games.high_frontier.flight.routes import Route

MOST_SHOWN = 6


def meant(found: Sequence[Route], years: int | None, hazards: int | None) -> list[Route]:
    """The routes within the limits. What a limit allows is no longer weighed against fuel.

    Once risk has a limit, neither is time.
    """

    def costs(route: Route) -> tuple[int, int, int]:
        return route.steps, route.risk * (hazards is None), route.years * (years is hazards is None)

    kept: list[Route] = []
    for route in sorted(within(found, years, hazards), key=lambda r: (costs(r), r.risk, r.years)):
        if not any(all(map(int.__le__, costs(better), costs(route))) for better in kept):
            kept.append(route)
    return sorted(kept, key=lambda route: (route.years, route.risk))


def within(found: Sequence[Route], years: int | None, hazards: int | None) -> list[Route]:
    return [
        route
        for route in found
        if (years is None or route.years <= years) and (hazards is None or route.risk <= hazards)
    ]


def limits_for(route: Route, found: Sequence[Route]) -> tuple[int, int | None]:
    """The years and hazards that an order must name to mean just this route."""
    by_years_alone = not route.risk and meant(found, route.years, None) == [route]
    return route.years, None if by_years_alone else route.risk


def shortlist(found: Sequence[Route]) -> list[Route]:
    """The quickest, the cheapest and the safest, and then the best all-rounders."""
    if len(found) <= MOST_SHOWN + 1:
        return list(found)
    weights = [(100, 1, 1), (1, 100, 1), (10, 1, 1000), (1, 10, 1000)]
    picks = [min(found, key=lambda route: _weigh(route, *weight)) for weight in weights]
    picks += sorted(found, key=lambda route: _weigh(route, 2, 1, 4))
    chosen = list({id(route): route for route in picks}.values())[:MOST_SHOWN]
    return sorted(chosen, key=lambda route: (route.years, route.risk))


def _weigh(route: Route, year: int, step: int, hazard: int) -> int:
    return route.years * year + route.steps * step + route.risk * hazard
