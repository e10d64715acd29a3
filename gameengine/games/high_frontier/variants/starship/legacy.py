"""A colony can send out the next ship (Y.7D)."""

from gameengine.core.handover import Handover
from gameengine.core.seats import who
from gameengine.games.high_frontier.variants.starship.aboard import Aboard
from gameengine.games.high_frontier.variants.starship.records import Founder, Inheritance, Known
from gameengine.games.high_frontier.variants.starship.state import View

GAME_ID = "high-frontier"


def handovers(view: View) -> list[Handover]:
    public, rules = view.public, view.rules
    explored = [star for star in rules.chart.stars if star in public.findings]
    stars = [Known(star, public.findings[star].roll, star in public.colonies) for star in explored]
    offered = []
    for at in (Aboard(view, seat) for seat in range(len(public.ships))):
        if not at.ship.colony:
            continue
        learnt = " ".join(at.ship.breakthroughs)
        founders = [
            Founder(
                public.players[seat].crew,
                beehive=rules.beehive,
                breakthroughs=learnt,
                start=at.ship.colony,
            )
            for seat in at.seats
        ]
        whose = f" for {who(at.seat)}" * (len(public.ships) > 1)
        title = f"A legacy game{whose}: a new ship sets out from {at.chart.place(at.ship.colony)}"
        tables = Inheritance(founders, stars).tables()
        offered.append(
            Handover(f"legacy-{at.seat + 1}", title, GAME_ID, rules.options, [*at.seats], tables)
        )
    return offered
