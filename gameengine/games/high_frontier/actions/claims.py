"""Free actions on sites: colonies (D1.8), claim jumping, and withdrawing a disk (B6, D1.10)."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Annotated, Self

from gameengine.core.decisions import TURN, Decision
from gameengine.core.events import EVERYONE
from gameengine.core.orders import Order, order
from gameengine.core.prose import code
from gameengine.core.refusals import Refusal
from gameengine.core.rulepoints import Step
from gameengine.core.seats import who
from gameengine.games.high_frontier.cards import CARD, is_human, owner_of, pick
from gameengine.games.high_frontier.context import Turn, View
from gameengine.games.high_frontier.decommissioning import give_up
from gameengine.games.high_frontier.expansion import Interrupt
from gameengine.games.high_frontier.sites import (
    SITE,
    check_felony,
    claims_of,
    count_disks,
    disks_of,
    factories_of,
    humans_at,
    site_names,
    site_of,
    the_one_site,
)
from gameengine.games.high_frontier.stacks import (
    adjust_dry_mass,
    cargo_of,
    depot,
    load,
    loose_faces,
    stacks_at,
    the_stack,
)
from gameengine.games.high_frontier.state import Cargo, SpareDisk

DISK = "disk"


@order(
    "colonize|colonise [[at|on] {site}] [with|using {card}]",
    "build [a] colony [[at|on] {site}] [with|using {card}]",
    example="colonize Ceres",
)
@dataclass(frozen=True)
class Colonize(Order):
    """Founds a colony, worth 2 VP, with your crew at your factory (D1.8). The crew returns to your
    hand. `with` names another of your humans there."""

    site: Annotated[str, SITE] = ""
    card: Annotated[str, CARD] = ""

    @classmethod
    def candidates(cls, view: View) -> Iterable[Self]:
        crew = view.public.players[view.me].faction
        for site in factories_of(view, view.me):
            yield from (cls(site, face * (face != crew)) for face in settlers_at(view, site))

    def check(self, view: View) -> None:
        self._settler(view, self._site(view))

    def apply(self, turn: Turn) -> None:
        site = self._site(turn.view)
        human = self._settler(turn.view, site)
        stack = cargo_of(turn, turn.seat)[human]
        turn.public.claims[site].colony = turn.progress.turn
        text = f"{who(turn.seat)} founds a colony at {site_of(turn, site).name}."
        turn.emit("colonized", text, to=EVERYONE, seat=turn.seat, site=site)
        give_up(turn, stack, [human])
        adjust_dry_mass(turn, stack)

    def _settler(self, view: View, site: str) -> str:
        able, crew = settlers_at(view, site), view.public.players[view.me].faction
        if self.card:
            return pick(view, self.card, able, f"a settler at {site_of(view, site).name}", "D1.8")
        if crew in able or len(able) == 1:
            return crew if crew in able else able[0]
        example = code(view.rules.book.write(type(self)(site, able[0])))
        raise Refusal(f"Name the settler, as in {example}.", "D1.8")

    def _site(self, view: View) -> str:
        named = [site for site in factories_of(view, view.me) if self.site in ("", site)]
        manned = [site for site in named if settlers_at(view, site)]
        free = [site for site in manned if not view.public.claims[site].colony]
        lacking = "A colony needs your crew at a factory of yours."
        lacking = "A factory supports only one colony." if manned else lacking
        return the_one_site(view, free, lacking, "D1.8")


@Step
def settlers_at(view: View, site: str) -> list[str]:
    """The reader's cards that could found a colony there."""
    there = ((f, s) for s in stacks_at(view, view.me, site) for f in loose_faces(view, s))
    return [f for f, s in there if is_human(view, f) and owner_of(view, s, f) == view.me]


@order("disband [the] [colony] [[at|on] {site}]", example="disband Ceres")
@dataclass(frozen=True)
class Disband(Order):
    """Gives up a colony, and puts the crew from your hand there as an outpost (D1.8)."""

    listed = 1

    site: Annotated[str, SITE] = ""

    @classmethod
    def candidates(cls, view: View) -> Iterable[Self]:
        return map(cls, factories_of(view, view.me))

    def check(self, view: View) -> None:
        player = view.public.players[view.me]
        if view.public.claims[self._site(view)].colony == view.progress.turn:
            raise Refusal("A colony cannot be disbanded in the turn of its founding.", "D1.8")
        if player.faction not in player.hand:
            raise Refusal("To disband a colony, your crew must be in your hand.", "D1.8")

    def apply(self, turn: Turn) -> None:
        site, player = self._site(turn.view), turn.public.players[turn.seat]
        turn.public.claims[site].colony = 0
        player.hand.remove(player.faction)
        stack = depot(turn, turn.seat, site)
        load(turn, stack, [Cargo(player.faction)])
        text = (
            f"{who(turn.seat)} disbands the colony at {site_of(turn, site).name}, and its crew "
            f"waits in {the_stack(turn, stack)}."
        )
        turn.emit("disbanded", text, to=EVERYONE, seat=turn.seat, site=site)

    def _site(self, view: View) -> str:
        named = [site for site in factories_of(view, view.me) if self.site in ("", site)]
        colonies = [site for site in named if view.public.claims[site].colony]
        return the_one_site(
            view, colonies, f"You have no colony{' there' * bool(self.site)}.", "D1.8"
        )


@order("jump claim [[at|on] {site}]", "claim jump [[at|on] {site}]", example="jump claim Ceres")
@dataclass(frozen=True)
class JumpClaim(Order):
    """A felony: takes a rival's claim that has no factory. Your crew must be there, and no rival's
    humans."""

    site: Annotated[str, SITE] = ""

    @classmethod
    def candidates(cls, view: View) -> Iterable[Self]:
        spaces = {stack.space for stack in view.public.players[view.me].stacks.values()}
        return map(cls, sorted(spaces & view.public.claims.keys()))

    def check(self, view: View) -> None:
        site = self._site(view)
        check_felony(view, site, "jump a claim")
        if view.public.claims[site].factory:
            raise Refusal("A claim with a factory cannot be jumped.", "Glossary, Claim Jump")

    def apply(self, turn: Turn) -> None:
        site = site_of(turn, self._site(turn.view))
        claim = turn.public.claims[site.id]
        victim, claim.owner = claim.owner, turn.seat
        text = f"{who(turn.seat)} jumps the claim of {who(victim)} at {site.name}."
        turn.emit("claim jumped", text, to=EVERYONE, seat=turn.seat, site=site.id, victim=victim)
        turn.setback(victim, f"your claim at {site.name} was jumped")
        turn.reveal()
        count_disks(turn, turn.seat)

    def _site(self, view: View) -> str:
        claims = view.public.claims
        foreign = [site for site in sorted(claims) if claims[site].owner != view.me]
        sites = [
            s
            for s in foreign
            if s == self.site or (not self.site and view.me in humans_at(view, s))
        ]
        lacking = "That needs your crew on a rival's claim."
        return the_one_site(view, sites, lacking, "Glossary, Claim Jump")


@order("withdraw claim [at|on] {site}", answers=(TURN, DISK), example="withdraw claim Ceres")
@dataclass(frozen=True)
class WithdrawClaim(Order):
    """Gives up a claim that has no factory, to free its disk (B6). Anybody can then prospect the
    site again. You have 9 disks, and are asked if you need a tenth."""

    listed = 10

    site: Annotated[str, SITE]

    @classmethod
    def candidates(cls, view: View) -> Iterable[Self]:
        claims = claims_of(view, view.me)
        return map(cls, claims if len(claims) > disks_of(view, view.me) else ())

    def check(self, view: View) -> None:
        if self.site not in claims_of(view, view.me):
            raise Refusal(f"{site_of(view, self.site).name} is not your claim.", "B6")
        if view.public.claims[self.site].factory:
            raise Refusal("A claim with a factory cannot be withdrawn.", "B6")

    def apply(self, turn: Turn) -> None:
        del turn.public.claims[self.site]
        text = f"{who(turn.seat)} withdraws the claim at {site_of(turn, self.site).name}."
        turn.emit("claim withdrawn", text, to=EVERYONE, seat=turn.seat, site=self.site)
        if SpareDisk(turn.seat) in turn.public.frames:
            turn.public.frames.remove(SpareDisk(turn.seat))
            count_disks(turn, turn.seat)


def _bare_claims(view: View, seat: int) -> list[str]:
    return [site for site in claims_of(view, seat) if not view.public.claims[site].factory]


def _ask_for_a_disk(view: View, frame: SpareDisk) -> list[Decision]:
    prompt = (
        f"You have {len(claims_of(view, frame.seat))} claims and {disks_of(view, frame.seat)} "
        "disks. Give one up with "
        f"`withdraw claim`: {site_names(view, _bare_claims(view, frame.seat), 'or')}."
    )
    return [Decision(frame.seat, DISK, prompt)]


def _give_up_the_least(view: View, frame: SpareDisk) -> Order:
    def worth(site: str) -> tuple[bool, bool, int]:
        facts = site_of(view, site)
        return bool(cargo_of(view, frame.seat, site)), bool(facts.science), facts.hydration

    return WithdrawClaim(min(_bare_claims(view, frame.seat), key=worth))


FINDING_A_DISK = Interrupt(_ask_for_a_disk, _give_up_the_least)
