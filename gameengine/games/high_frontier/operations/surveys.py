"""What each card could prospect from where it is, and with what odds (H6)."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction

from gameengine.core.refusals import Refusal
from gameengine.core.rulepoints import Step
from gameengine.core.seats import who
from gameengine.games.high_frontier.cards import (
    face_of,
    hydration_of,
    idle_notes,
    isru_of,
    working_faces,
)
from gameengine.games.high_frontier.components.model import BUGGY, RAYGUN
from gameengine.games.high_frontier.context import View
from gameengine.games.high_frontier.points import PROSPECT_BONUS, REROLLS_A_FAILURE
from gameengine.games.high_frontier.sites import claims_of, is_unprospected, site_names, site_of
from gameengine.games.high_frontier.stacks import cargo_of, stacks_of
from gameengine.games.high_frontier.state import Stack

SURE = 6


@dataclass(frozen=True)
class Prospector:
    """A card, used as one of its platforms."""

    stack: Stack
    face: str
    platform: str


@dataclass(frozen=True)
class Survey:
    """One prospect operation."""

    prospector: Prospector
    # Each site, with the highest roll that claims it.
    needs: dict[str, int]
    # How often each site is rolled for before it fails.
    tries: int
    rerolls_a_failure: bool

    def chance(self, site: str) -> Fraction:
        return 1 - Fraction(SURE - self.needs[site], SURE) ** self.tries

    @property
    def merit(self) -> tuple[Fraction, bool]:
        return sum(map(self.chance, self.needs), Fraction()), self.rerolls_a_failure


def prospectors(view: View, seat: int) -> Iterator[Prospector]:
    for stack in stacks_of(view, seat):
        for face in working_faces(view, stack):
            if face.isru is not None:
                yield from (Prospector(stack, face.id, p) for p in face.platforms or ("",))


@Step
def within_reach(view: View, prospector: Prospector) -> list[str]:
    """The site that it stands on comes first."""
    sites, space = view.rules.components.sites, prospector.stack.space
    others: list[str] = []
    if prospector.platform == RAYGUN:
        near = view.rules.board.adjacent(space)
        others = [site for site in near if site in sites and not sites[site].atmospheric]
    elif prospector.platform == BUGGY and space in sites and (road := sites[space].buggy_road):
        others = [key for key, site in sites.items() if site.buggy_road == road]
    return [space] * (space in sites) + sorted(site for site in others if site != space)


def is_wet_enough(view: View, prospector: Prospector, site: str) -> bool:
    stack = prospector.stack
    return isru_of(view, stack, prospector.face, site) <= hydration_of(view, stack.owner, site)


def open_to(view: View, prospector: Prospector) -> list[str]:
    """The sites that it could prospect now."""
    reached = within_reach(view, prospector)
    return [s for s in reached if is_unprospected(view, s) and is_wet_enough(view, prospector, s)]


def survey_of(view: View, prospector: Prospector, sites: Sequence[str]) -> Survey:
    stack, platform = prospector.stack, prospector.platform
    needs = {
        site: min(
            site_of(view, site).size
            + PROSPECT_BONUS.value(view, stack.owner, 0, stack, platform, site),
            SURE,
        )
        for site in sites
    }
    tries = 2 if platform == BUGGY and list(sites) == [stack.space] else 1
    rerolls = REROLLS_A_FAILURE.value(view, stack.owner, False, prospector.face)
    return Survey(prospector, needs, tries, rerolls)


def best_survey(view: View, able: Sequence[Prospector], sites: Sequence[str]) -> Survey:
    """The best odds for these sites. With none named, for all that one card can reach."""
    reach = [(prospector, open_to(view, prospector)) for prospector in able]
    if sites:
        surveys = [survey_of(view, p, sites) for p, found in reach if set(sites) <= set(found)]
    else:
        surveys = [survey_of(view, p, found) for p, found in reach if found]
    if not surveys:
        refusal = _why_not(view, able, sites)
        idle = idle_notes(view, cargo_of(view, view.me), lambda face: face.isru is not None)
        raise Refusal(refusal.reason + idle, refusal.rule)
    best = max(surveys, key=lambda survey: survey.merit)
    if any(survey.needs.keys() - best.needs.keys() for survey in surveys):
        every = list(dict.fromkeys(site for survey in surveys for site in survey.needs))
        raise Refusal(f"No one card reaches all of {site_names(view, every)}. Name sites.", "H6")
    return best


def _why_not(view: View, able: Sequence[Prospector], named: Sequence[str]) -> Refusal:
    if not able:
        return Refusal("Prospecting needs a working card with an ISRU rating, in space.", "H6")
    reached = list(dict.fromkeys(site for p in able for site in within_reach(view, p)))
    reasons = [reason for site in named or reached if (reason := _fault(view, able, site))]
    if reasons:
        return Refusal(" ".join(reasons[:3]), "H6")
    if named:
        return Refusal(f"No one card can prospect all of {site_names(view, named)}.", "H6")
    return Refusal("Your card must be on a site, or next to one if it is a raygun.", "H6")


def _fault(view: View, able: Sequence[Prospector], site: str) -> str:
    name = site_of(view, site).name
    if site in claims_of(view, view.me):
        return f"{name} is your claim already, and a site is prospected only once."
    if site in view.public.claims:
        return f"{name} is claimed by {who(view.public.claims[site].owner)} already."
    if site in view.public.busted:
        return f"{name} is busted, so nobody can prospect it."
    near = [prospector for prospector in able if site in within_reach(view, prospector)]
    if not near:
        other = "A raygun cannot fire into its atmosphere"
        other = other if site_of(view, site).atmospheric else "A raygun may be next to it instead"
        return f"You need a card with an ISRU rating on {name}. {other}."
    if any(is_wet_enough(view, prospector, site) for prospector in near):
        return ""
    isru, face = min((isru_of(view, p.stack, p.face, site), p.face) for p in near)
    hydration = hydration_of(view, view.me, site)
    return (
        f"{name} has hydration {hydration}, so it needs ISRU {hydration} or less. "
        f"{face_of(view, face).name} has ISRU {isru}."
    )
