"""What `site` tells of a site in Colonization."""

from gameengine.games.high_frontier.colonization import glory
from gameengine.games.high_frontier.colonization.events import KREUTZ
from gameengine.games.high_frontier.colonization.points import COLONIZATION
from gameengine.games.high_frontier.colonization.sites import closed_by_treaty
from gameengine.games.high_frontier.colonization.sunspots import sector_of
from gameengine.games.high_frontier.context import View
from gameengine.games.high_frontier.report.queries import SITE_NOTES
from gameengine.games.high_frontier.sites import science_of, site_of


def busted_text(view: View, site: str) -> str:
    if site in view.public.endgame.destroyed:
        return "Destroyed: a craft can land, and that is all."
    cause = "Closed by the Moon Treaty" if site in closed_by_treaty(view) else "Busted"
    return f"{cause}: it cannot be prospected, but it still gives fuel."


@SITE_NOTES.on(COLONIZATION)
def tell_of_seasons_and_beams(view: View, seat: int, lines: list[str], site: str) -> list[str]:
    facts, notes = site_of(view, site), []
    if facts.synodic:
        cycle = range(len(view.rules.components.sunspots))
        wait = next((years for years in cycle if sector_of(view, years) == facts.synodic), None)
        when = (
            "now" if wait == 0 else f"from year {view.progress.round + wait}" if wait else "never"
        )
        notes.append(f"A synodic comet: it can be entered in the {facts.synodic} sector ({when}).")
    if site == KREUTZ:
        notes.append("**All that is on it is lost when that sector ends.**")
    if facts.push:
        notes.append("A factory here gives your pushable thrusters +2 thrust.")
    return [*notes, *lines]


@SITE_NOTES.on("promotion")
def tell_of_labs(view: View, seat: int, lines: list[str], site: str) -> list[str]:
    return lines + ["A factory here is a lab."] * (science_of(view, site) == "tno")


@SITE_NOTES.on(glory.ORANGE_SIDES)
def tell_of_searches(view: View, seat: int, lines: list[str], site: str) -> list[str]:
    facts, searched = site_of(view, site), view.public.colonization.searched
    finds = {
        glory.FIND_LIFE: "life" * facts.astrobiology,
        glory.FIND_AN_OCEAN: "ocean" * facts.ocean,
    }
    return lines + [
        f"A human here can `search for {find}`."
        for goal, find in finds.items()
        if find and site not in searched.get(goal, [])
    ]
