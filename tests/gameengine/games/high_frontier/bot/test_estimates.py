"""The bot buys fuel by its own estimates, so the planner must be able to match each one."""

import pytest

from gameengine.games.high_frontier.bot.kits import Purpose, kits_from, workshop_of
from gameengine.games.high_frontier.bot.outlook import outlook_of
from gameengine.games.high_frontier.bot.parts import Source, part
from gameengine.games.high_frontier.bot.wishes import Wishes
from gameengine.games.high_frontier.flight import planner
from gameengine.games.high_frontier.flight.fleet import pilot_of
from tests.support.high_frontier import Frontier


@pytest.mark.parametrize(
    ("cards", "site"),
    [
        (["crew", "Mirror Steamer", "Cat Fusion"], "Luna: Shackleton Polar Rim"),
        (["crew", "Hall Effect", "Cat Fusion", "CVD Molding"], "Hygiea"),
        (["Photon Kite Sail", "Flywheel Tractor"], "Mars: Arsia Mons Caves"),
        (["crew", "Ponderomotive VASIMR"], "Himalia"),
    ],
)
def test_the_planner_does_at_least_as_well_as_an_estimate(cards, site):
    game = Frontier()
    rocket, view = game.rocket(game.ada, "LEO", cards), game.ada.view()
    parts = tuple(part(view, face, Source.THERE) for face in rocket.faces)
    kit = max(
        kits_from(workshop_of(view), parts, frozenset(), Purpose.ANY),
        key=lambda kit: len(kit.faces),
    )
    estimates = kit.flyer.estimates(outlook_of(view, Wishes()).chart("leo"), game.space(site))
    assert estimates
    strip = game.rules.strip
    for estimate in estimates:
        tanks = strip.tanks_for(estimate.steps, rocket.dry)
        rocket.wet = strip.refuel(strip.empty(rocket.dry), tanks)
        found = planner.routes(pilot_of(view, rocket), "leo", game.space(site), (), estimate.years)
        assert any(route.hazards <= estimate.hazards for route in found)
