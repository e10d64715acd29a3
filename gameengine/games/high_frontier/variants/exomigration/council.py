"""Independent colonies, whose claim disks sit in the Interplanetary Council (W1)."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Annotated, Self

from gameengine.core.events import EVERYONE
from gameengine.core.orders import Order, order
from gameengine.core.refusals import Refusal
from gameengine.core.seats import who
from gameengine.core.slots import Flag
from gameengine.games.high_frontier.actions import claims
from gameengine.games.high_frontier.cards import face_of, is_human
from gameengine.games.high_frontier.colonization.points import VOTES
from gameengine.games.high_frontier.colonization.politics import at_war
from gameengine.games.high_frontier.components.model import COLONIST
from gameengine.games.high_frontier.context import Context, Turn, View
from gameengine.games.high_frontier.expansion import Expansion
from gameengine.games.high_frontier.modules.combat.colonies import colonies_at
from gameengine.games.high_frontier.operations.industry import Recipe
from gameengine.games.high_frontier.points import (
    AFTER_ORDER,
    CHECK_GIVING,
    INDUSTRIALIZES,
    SCORE,
    TURN_ENDS,
)
from gameengine.games.high_frontier.sites import (
    SITE,
    factories_of,
    may_commit_felony,
    site_names,
    site_of,
    the_one_site,
)
from gameengine.games.high_frontier.stacks import cargo_of
from gameengine.games.high_frontier.state import Goods
from gameengine.games.high_frontier.variants.exomigration.points import COUNCIL

_VOTES = 2
_SECESSIONISTS = "new-attica-secessionists"
_WHERE = "[[at|on] {site}] [with|using {card}] [{independent}]"


def independent_colonies(context: Context, seat: int) -> list[str]:
    """One that has lost its factory in combat keeps its seat until it is abandoned."""
    council = context.public.exomigration.council
    return [s for s, owner in council.items() if owner == seat and colonies_at(context, seat, s)]


@order(
    f"colonize|colonise {_WHERE}",
    f"build [a] colony {_WHERE}",
    example="colonize Ceres with Malcolm as independent",
)
@dataclass(frozen=True)
class Colonize(claims.Colonize):
    """Founds a colony, worth 2 VP, with a human at your factory (D1.8). With a colonist, add
    `as independent`: its claim disk then gives you 2 votes and 1 VP more (W1)."""

    independent: Annotated[bool, Flag("as independent", "independent", "independently")] = False

    @classmethod
    def candidates(cls, view: View) -> Iterable[Self]:
        for plain in super().candidates(view):
            yield from (cls(plain.site, plain.card, independent=True), plain)

    def check(self, view: View) -> None:
        settler = face_of(view, self._settler(view, self._site(view)))
        if self.independent and settler.deck != COLONIST:
            raise Refusal("Only a colonist can found an independent colony.", "W1")

    def apply(self, turn: Turn) -> None:
        site = self._site(turn.view)
        _note_the_founders(turn, site, [self._settler(turn.view, site)])
        super().apply(turn)
        if self.independent:
            _admit(turn, turn.seat, [site])


@order(
    "declare independence [at|on|for|of {site}]",
    "declare independence {site}",
    example="declare independence at Ceres",
)
@dataclass(frozen=True)
class DeclareIndependence(Order):
    """Makes a colony independent that a colonist has founded in this turn, as one does that is
    spent as a factory's support. Its claim disk then gives you 2 votes and 1 VP more (W1)."""

    site: Annotated[str, SITE] = ""

    @classmethod
    def candidates(cls, view: View) -> Iterable[Self]:
        return map(cls, view.public.exomigration.founded)

    def check(self, view: View) -> None:
        self._site(view)

    def apply(self, turn: Turn) -> None:
        _admit(turn, turn.seat, [self._site(turn.view)])

    def _site(self, view: View) -> str:
        state = view.public.exomigration
        named = (s for s in state.founded if self.site in ("", s) and s not in state.council)
        lacking = "That needs a dependent colony that a colonist of yours founded in this turn."
        return the_one_site(
            view, [s for s in named if colonies_at(view, view.me, s)], lacking, "W1"
        )


@order("disband [the] [colony] [[at|on] {site}]", example="disband Ceres")
@dataclass(frozen=True)
class Disband(claims.Disband):
    """Gives up a colony, and puts the crew from your hand there as an outpost (D1.8). For an
    independent one that is a felony, which needs another of your humans there (W1)."""

    def check(self, view: View) -> None:
        super().check(view)
        site = self._site(view)
        is_able = may_commit_felony(view, view.me, site) and claims.settlers_at(view, site)
        if site in independent_colonies(view, view.me) and not is_able:
            reason = "To disband an independent colony is a felony, and needs another human there."
            raise Refusal(reason, "W1")


def _note_the_founders(turn: Turn, site: str, founders: Iterable[str]) -> None:
    founded = turn.public.exomigration.founded
    if site not in founded and any(face_of(turn, face).deck == COLONIST for face in founders):
        founded.append(site)


@INDUSTRIALIZES.on(COUNCIL)
def note_a_human_support(turn: Turn, seat: int, site: str, recipe: Recipe) -> None:
    _note_the_founders(turn, site, (face for face in recipe.supports if is_human(turn, face)))


@TURN_ENDS.on(COUNCIL)
def forget_the_founders(turn: Turn, seat: int) -> None:
    turn.public.exomigration.founded = []


def _admit(turn: Turn, seat: int, sites: list[str]) -> None:
    turn.public.exomigration.council |= dict.fromkeys(sites, seat)
    text = f"{who(seat)} gains a seat in the Interplanetary Council for {site_names(turn, sites)}."
    turn.emit("independent", text, to=EVERYONE, seat=seat, sites=[*sites])


@AFTER_ORDER.on(COUNCIL, rank=2)
def keep_the_roll(turn: Turn, seat: int) -> None:
    council, members = turn.public.exomigration.council, independent_colonies(turn, seat)
    for site in [s for s, owner in council.items() if owner == seat and s not in members]:
        del council[site]
        text = f"{who(seat)} loses the council's seat for {site_of(turn, site).name}."
        turn.emit("dependent", text, to=EVERYONE, seat=seat, site=site)
    if at_war(turn) and _SECESSIONISTS in cargo_of(turn, seat):
        colonies = (site for site in factories_of(turn, seat) if turn.public.claims[site].colony)
        if rebels := [site for site in colonies if site not in members]:
            _admit(turn, seat, rebels)


@VOTES.on(COUNCIL)
def vote(context: Context, seat: int, votes: int) -> int:
    return votes + _VOTES * len(independent_colonies(context, seat))


@SCORE.on(COUNCIL)
def score(view: View, seat: int, points: dict[str, int]) -> dict[str, int]:
    """Each disk still scores as a claim, however a variant counts those."""
    return points | {"the council": len(independent_colonies(view, seat))}


@CHECK_GIVING.on(COUNCIL)
def refuse_to_be_sold(view: View, seat: int, goods: Goods) -> None:
    if sites := [site for site in independent_colonies(view, seat) if site in goods.claims]:
        raise Refusal(f"{site_names(view, sites)} is independent, and cannot be traded.", "W1")


RULES = Expansion(
    COUNCIL,
    orders=(Colonize, DeclareIndependence, Disband),
    drops=(claims.Colonize, claims.Disband),
)
