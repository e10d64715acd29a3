"""Prospecting (H6), and the revival of a busted site."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Annotated, Self

from gameengine.core.decisions import Decision, Topic
from gameengine.core.events import EVERYONE
from gameengine.core.orders import Order, order
from gameengine.core.refusals import Refusal
from gameengine.core.seats import who
from gameengine.core.words import join_with
from gameengine.games.high_frontier.cards import CARD, face_of, pick
from gameengine.games.high_frontier.context import Turn, View
from gameengine.games.high_frontier.expansion import Interrupt
from gameengine.games.high_frontier.lists import Listed
from gameengine.games.high_frontier.operations.operation import SCIENCE, Operation
from gameengine.games.high_frontier.operations.surveys import (
    SURE,
    Survey,
    best_survey,
    open_to,
    prospectors,
)
from gameengine.games.high_frontier.points import CARD_USED, MAY_REVIVE
from gameengine.games.high_frontier.sites import (
    SITE,
    count_disks,
    establish_claim,
    site_names,
    site_of,
    the_one_site,
)
from gameengine.games.high_frontier.stacks import cargo_of
from gameengine.games.high_frontier.state import Reroll

REROLL = "reroll"
# The purpose of the dice.
PROSPECT = "prospect"


@order("prospect [[at|on] {sites}] [with|using {card}]", example="prospect Ceres")
@dataclass(frozen=True)
class Prospect(Operation):
    """Your operation: roll to claim a site (H6). It needs a card there whose ISRU is at most the
    site's hydration, and a roll of at most its size. A buggy rolls twice or follows a road, and a
    raygun reaches adjacent sites. The card with the best odds is used. With no site named, it
    prospects all that it can reach."""

    name = "prospect"
    specialties = (SCIENCE,)
    listed = 4

    sites: Annotated[tuple[str, ...], Listed(SITE)] = ()
    card: Annotated[str, CARD] = ""

    @classmethod
    def possibilities(cls, view: View) -> Iterable[Self]:
        groups = [tuple(open_to(view, prospector)) for prospector in prospectors(view, view.me)]
        singles = [(site,) for group in groups for site in group]
        return map(cls, filter(None, dict.fromkeys([*groups, *singles])))

    def survey(self, view: View) -> Survey:
        able = list(prospectors(view, view.me))
        if self.card:
            face = pick(view, self.card, [*cargo_of(view, view.me)], "in your stacks", "H6")
            able = [prospector for prospector in able if prospector.face == face]
        return best_survey(view, able, list(dict.fromkeys(self.sites)))

    def cards_at_work(self, view: View) -> list[str]:
        return [self.survey(view).prospector.face]

    def spaces(self, view: View) -> list[str]:
        return list(self.survey(view).needs)

    def check_terms(self, view: View) -> None:
        self.survey(view)

    def odds(self, view: View) -> str:
        survey = self.survey(view)
        odds = [
            f"{site_of(view, site).name} {float(survey.chance(site)):.0%}" for site in survey.needs
        ]
        again = " One failed roll is made again." * survey.rerolls_a_failure
        return f"The chance of a claim: {join_with(odds)}.{again}"

    def perform(self, turn: Turn) -> None:
        survey = self.survey(turn.view)
        card = face_of(turn, survey.prospector.face).name
        text = f"{who(turn.seat)} prospects with {card}."
        turn.emit("prospected", text, to=EVERYONE, seat=turn.seat, card=survey.prospector.face)
        CARD_USED.fire(turn, turn.seat, survey.prospector.stack, survey.prospector.face)
        failed = {
            site: need
            for site, need in survey.needs.items()
            if not _attempt(turn, site, need, survey.tries)
        }
        if survey.rerolls_a_failure and len(failed) > 1:
            turn.public.frames.append(Reroll(turn.seat, failed))
        else:
            _conclude(turn, failed, again=next(iter(failed), "") * survey.rerolls_a_failure)


@order("reroll {site}", answers=REROLL, example="reroll Ceres")
@dataclass(frozen=True)
class RollAgain(Order):
    """Chooses the failed prospect roll that your card makes again. You are only asked after
    `when reroll: ask`; otherwise the site with the best odds is taken."""

    site: Annotated[str, SITE]

    @classmethod
    def candidates(cls, view: View) -> Iterable[Self]:
        return map(cls, _reroll(view).failed)

    def check(self, view: View) -> None:
        if self.site not in (failed := _reroll(view).failed):
            raise Refusal(f"Choose {site_names(view, [*failed], 'or')}.", "H6")

    def odds(self, view: View) -> str:
        return f"It succeeds {_reroll(view).failed[self.site]} times in 6."

    def apply(self, turn: Turn) -> None:
        failed = _reroll(turn.view).failed
        turn.public.frames.pop()
        _conclude(turn, failed, again=self.site)


@order("revive [{site}]", example="revive")
@dataclass(frozen=True)
class Revive(Operation):
    """Your operation: a refinery with that ability turns a busted site into your claim."""

    name = "revive"
    specialties = (SCIENCE,)

    site: Annotated[str, SITE] = ""

    @classmethod
    def possibilities(cls, view: View) -> Iterable[Self]:
        return map(cls, view.public.busted)

    def spaces(self, view: View) -> list[str]:
        return [self._site(view)]

    def check_terms(self, view: View) -> None:
        self._site(view)

    def perform(self, turn: Turn) -> None:
        site = self._site(turn.view)
        turn.public.busted.remove(site)
        text = f"{who(turn.seat)} revives the mine at {site_of(turn, site).name}, and claims it."
        turn.emit("claimed", text, to=EVERYONE, seat=turn.seat, site=site)
        establish_claim(turn, turn.seat, site)
        count_disks(turn, turn.seat)

    def _site(self, view: View) -> str:
        busted = [site for site in view.public.busted if self.site in ("", site)]
        sites = [site for site in busted if MAY_REVIVE.value(view, view.me, False, site)]
        lacking = "That needs a refinery that revives mines, on a busted site that is big enough."
        return the_one_site(view, sites, lacking, "B1")


def _attempt(turn: Turn, site: str, need: int, tries: int) -> bool:
    rolls: list[int] = []
    while need < SURE and len(rolls) < tries and all(roll > need for roll in rolls):
        rolls.append(turn.dice.roll(PROSPECT))
    succeeds = not rolls or rolls[-1] <= need
    rolled = f" (rolled {' and '.join(map(str, rolls))}, needed {need} or less)" * bool(rolls)
    text = f"{who(turn.seat)} {'claims' if succeeds else 'fails at'} {site_of(turn, site).name}"
    kind = "claimed" if succeeds else "prospect failed"
    turn.emit(kind, f"{text}{rolled}.", to=EVERYONE, seat=turn.seat, site=site, rolls=[*rolls])
    if succeeds:
        establish_claim(turn, turn.seat, site)
    return succeeds


def _conclude(turn: Turn, failed: dict[str, int], again: str) -> None:
    busted = [
        site for site in failed if not (site == again and _attempt(turn, site, failed[site], 1))
    ]
    if busted:
        turn.public.busted += busted
        names = site_names(turn, busted)
        text = f"{names} {'is' if len(busted) == 1 else 'are'} busted."
        turn.emit("busted", text, to=EVERYONE, sites=[*busted])
        turn.setback(turn.seat, f"prospecting failed at {names}")
    count_disks(turn, turn.seat)


def _reroll(view: View) -> Reroll:
    frame = view.public.frames[-1]
    assert isinstance(frame, Reroll)
    return frame


def _ask(view: View, frame: Reroll) -> list[Decision]:
    prompt = f"Choose a failed site to roll for again: {site_names(view, [*frame.failed], 'or')}."
    return [Decision(frame.seat, REROLL, prompt, asked=False)]


REROLLING = Interrupt(_ask, lambda view, frame: RollAgain(max(frame.failed, key=frame.failed.get)))
REROLL_TOPIC = Topic(
    REROLL, "your card may make one failed prospect roll again.", ("reroll Ceres",)
)
