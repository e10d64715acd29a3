"""The orders of the prelude, and the questions that they answer."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Annotated, Self

from gameengine.core.decisions import Decision, Topic
from gameengine.core.events import EVERYONE
from gameengine.core.orders import Order, order
from gameengine.core.refusals import Refusal
from gameengine.core.seats import who
from gameengine.core.slots import Number
from gameengine.core.words import count
from gameengine.games.high_frontier.auctions.auction import WT
from gameengine.games.high_frontier.cards import CARD, face_of, patents_in_hand
from gameengine.games.high_frontier.components import model
from gameengine.games.high_frontier.context import Context, Turn, View
from gameengine.games.high_frontier.expansion import Interrupt
from gameengine.games.high_frontier.operations.prospect import PROSPECT
from gameengine.games.high_frontier.operations.surveys import SURE
from gameengine.games.high_frontier.report.position import site_figures
from gameengine.games.high_frontier.sites import SITE, is_unprospected, site_of
from gameengine.games.high_frontier.variants.alternate_start import prelude as course
from gameengine.games.high_frontier.variants.piles import cards_in, pull_out
from gameengine.games.high_frontier.variants.state import Prelude
from gameengine.games.high_frontier.water import need_water

STAKE, LEGACY, DEVELOPMENT = "stake", "legacy", "development"
DEVELOPMENT_TOPIC = Topic(
    DEVELOPMENT, "a site is auctioned in the prelude.", ("stake 5", "stake 0"), subjects=SITE
)
_DECKS = (
    model.THRUSTER, model.ROBONAUT, model.REFINERY, model.GENERATOR, model.REACTOR, model.RADIATOR,
)  # fmt: skip
_MOST_PATENTS = 4
_PATENT_PRICE = 1


def patents_on_offer(context: Context) -> list[str]:
    decks = (deck for deck in _DECKS if deck in context.rules.decks)
    return [face for deck in decks for face in cards_in(context, deck)]


def _lodge(turn: Turn, amount: int) -> None:
    turn.private(turn.seat).stake = amount
    turn.emit("bid", f"Your secret stake is {amount} WT.", to=(turn.seat,), most=amount)


@order(f"stake {{amount}} {WT}", answers=(STAKE, DEVELOPMENT), example="stake 2")
@dataclass(frozen=True)
class Stake(Order):
    """Your secret bid in the prelude (V11). For the first turn, every stake is paid. For a site it
    is your maximum, and only the winner pays, just enough to beat the next."""

    listed = 4

    amount: Annotated[int, Number()]

    @classmethod
    def candidates(cls, view: View) -> Iterable[Self]:
        return map(cls, range(view.public.players[view.me].water + 1))

    def check(self, view: View) -> None:
        need_water(view, self.amount, "for that stake", "V11")

    def apply(self, turn: Turn) -> None:
        turn.reveal()
        _lodge(turn, self.amount)
        course.the_prelude(turn).waiting.remove(turn.seat)
        course.settle_if_all_are_in(turn)


@order("patent {card}", answers=LEGACY, example="patent Hall Effect")
@dataclass(frozen=True)
class Patent(Order):
    """A turn of the prelude: pay 1 WT for any thruster, robonaut, refinery or support that is still
    in its deck (V11). You must hold fewer than 4. `options` lists them all."""

    listed = 3

    card: Annotated[str, CARD]

    @classmethod
    def candidates(cls, view: View) -> Iterable[Self]:
        return map(cls, patents_on_offer(view))

    def check(self, view: View) -> None:
        if len(patents_in_hand(view, view.me)) >= _MOST_PATENTS:
            raise Refusal(f"You hold {_MOST_PATENTS} patents, and may take no more.", "V11")
        need_water(view, _PATENT_PRICE, "for a patent", "V11")
        if self._front(view) not in patents_on_offer(view):
            raise Refusal("That is no thruster, robonaut, refinery or support in a deck.", "V11")

    def apply(self, turn: Turn) -> None:
        card, player = self._front(turn.view), turn.public.players[turn.seat]
        text = f"{who(turn.seat)} takes {face_of(turn, card).name} for {_PATENT_PRICE} WT."
        turn.emit("idea", text, to=EVERYONE, seat=turn.seat, card=card, price=_PATENT_PRICE)
        pull_out(turn, card)
        player.hand.append(card)
        player.water -= _PATENT_PRICE
        course.pass_the_turn(turn)

    def _front(self, view: View) -> str:
        """A deck's name stands for its top card."""
        if deck := view.public.decks.get(self.card):
            return deck.top
        face = view.rules.components.faces.get(self.card)
        return face.front if face else ""


@order(f"develop {{site}} [up to {{most}} {WT}]", answers=LEGACY, example="develop Ceres up to 8")
@dataclass(frozen=True)
class Develop(Order):
    """A turn of the prelude: roll at most the size of a site in the Ceres zone or nearer, with no
    card (V11). If that succeeds, the site is auctioned with a factory on it, and `up to` is your
    secret maximum. If it fails, the site is busted."""

    listed = 5

    site: Annotated[str, SITE]
    most: Annotated[int, Number()] = 0

    @classmethod
    def candidates(cls, view: View) -> Iterable[Self]:
        most = min(view.public.players[view.me].water, 5)
        return (cls(site.id, most) for site in course.open_sites(view))

    def check(self, view: View) -> None:
        site = site_of(view, self.site)
        if not course.is_within_reach(site):
            reason = "The site must be in the Ceres zone or nearer, and no synodic comet."
            raise Refusal(reason, "V11")
        if not is_unprospected(view, site.id):
            raise Refusal(f"{site.name} is claimed or busted.", "V11")
        need_water(view, self.most, "for that stake", "V11")

    def odds(self, view: View) -> str:
        return f"It succeeds {min(site_of(view, self.site).size, SURE)} times in {SURE}."

    def apply(self, turn: Turn) -> None:
        turn.reveal()
        site = site_of(turn, self.site)
        roll = turn.dice.roll(PROSPECT) if site.size < SURE else 0
        deed = "auctions" if roll <= site.size else "busts"
        rolled = f" (rolled {roll}, needed {site.size} or less)" * bool(roll)
        text = f"{who(turn.seat)} prospects and {deed} {site.name}{rolled}."
        turn.emit("prospected", text, to=EVERYONE, seat=turn.seat, site=site.id, roll=roll)
        if roll > site.size:
            turn.public.busted.append(site.id)
            course.pass_the_turn(turn)
            return
        _lodge(turn, self.most)
        course.the_prelude(turn).site = site.id
        course.ask_for_stakes(turn, [s for s in range(turn.progress.players) if s != turn.seat])


def _ask(view: View, prelude: Prelude) -> list[Decision]:
    if not prelude.waiting:
        left = count(course.factories_to_go(view), "more factory", "more factories")
        prompt = (
            "Your turn in the prelude: take any card for 1 WT, as in `patent Hall Effect`, or "
            f"prospect a site for auction, as in `develop {course.open_sites(view)[0].name} up to "
            f"5`. It ends after {left}."
        )
        return [Decision(view.progress.seats[0], LEGACY, prompt)]
    if prelude.site:
        name, figures = site_of(view, prelude.site).name, site_figures(view, prelude.site)
        about = f"{name} ({figures}) is auctioned with a factory. Send your secret maximum"
    else:
        tie = "You have tied, so add to your bid" if prelude.rounds else "Bid in secret"
        about = f"{tie} for the first turn of the prelude. Every bid is paid. Send your own"
    return [
        Decision(
            seat,
            DEVELOPMENT if prelude.site else STAKE,
            f"{about}, as in `stake 2`. You have {view.public.players[seat].water} WT.",
            prelude.site,
            subjects=(prelude.site,) * bool(prelude.site),
            quick=True,
        )
        for seat in prelude.waiting
    ]


def _default(view: View, prelude: Prelude) -> Order:
    return Stake(0) if prelude.waiting else Develop(course.open_sites(view)[0].id)


PRELUDE = Interrupt(_ask, _default)
