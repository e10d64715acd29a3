"""The option, the starting water, and how the bot plays the prelude."""

from dataclasses import replace

from gameengine.core.options import OptionError, switch
from gameengine.core.orders import Order
from gameengine.games.high_frontier import turns
from gameengine.games.high_frontier.bot.wishes import WISHES, Wishes
from gameengine.games.high_frontier.cards import face_of, patents_in_hand
from gameengine.games.high_frontier.components.model import REFINERY, ROBONAUT, THRUSTER
from gameengine.games.high_frontier.context import Context, View
from gameengine.games.high_frontier.expansion import Expansion
from gameengine.games.high_frontier.modules.choice import MODULES
from gameengine.games.high_frontier.points import STARTING_WATER
from gameengine.games.high_frontier.sites import exploitation
from gameengine.games.high_frontier.variants.alternate_start.orders import (
    DEVELOPMENT_TOPIC,
    PRELUDE,
    Develop,
    Patent,
    Stake,
    patents_on_offer,
)
from gameengine.games.high_frontier.variants.alternate_start.prelude import (
    ALTERNATE_START,
    factories_to_go,
    open_sites,
    prelude_of,
)
from gameengine.games.high_frontier.variants.state import Prelude
from gameengine.games.high_frontier.variants.variant import OptionalRule, Options

_WATER = 25
# What the bot keeps for the game itself, and the most that it gives for a factory.
_RESERVE, _FACTORY_PRICE = 5, 10


@STARTING_WATER.on(ALTERNATE_START)
def inherit_a_fortune(view: View, seat: int, water: int) -> int:
    return _WATER


def _factories_to_end(context: Context) -> int:
    """Where factories end the game, those of the prelude must not."""
    return 2 * turns.factories_to_end.basic(context)


def _check_the_prelude(view: View) -> None:
    assert not prelude_of(view) or factories_to_go(view) > 0, "the prelude has gone on too long"


@WISHES.on(ALTERNATE_START)
def wish_for_a_legacy(view: View, seat: int, wishes: Wishes) -> Wishes:
    if (prelude := prelude_of(view)) is None:
        return wishes
    most = min(max(view.public.players[seat].water - _RESERVE, 0), _FACTORY_PRICE)
    held = {face_of(view, face).deck for face in patents_in_hand(view, seat)}
    cards = [face_of(view, face) for face in patents_on_offer(view)]
    cards = [card for card in cards if card.deck in {THRUSTER, ROBONAUT, REFINERY} - held]
    cards.sort(key=lambda c: (c.sail, len(c.requires) + c.therms, c.isru or 0, c.mass, c.fuel))
    sites = sorted(
        open_sites(view)[:6], key=lambda site: -(exploitation(view, site.spectral) or 99)
    )
    answers: list[Order] = [Stake(most * bool(prelude.site))]
    answers += [Patent(card.id) for card in cards[: len(held) < 2]]
    return wishes.plus(Wishes(answers=(*answers, Develop(sites[0].id, most)))) if sites else wishes


_RULES = Expansion(
    ALTERNATE_START,
    orders=(Stake, Develop, Patent),
    topics=(DEVELOPMENT_TOPIC,),
    steps={turns.factories_to_end: _factories_to_end},
    interrupts={Prelude: PRELUDE},
    invariants=(_check_the_prelude,),
)


def _expansions(options: Options, players: int) -> list[Expansion]:
    if options["quick-start"] == "on":
        raise OptionError("Choose either the quick start or the alternate start (rule V11).")
    return [_RULES]


_OPTION = switch(
    ALTERNATE_START,
    "Alternate start",
    off="The game begins with no factories.",
    on="A short prelude: with 25 WT each, players pick patents and bid for finished factories. "
    "Colonization follows, with all modules unless you choose some.",
)

ALTERNATE = OptionalRule(
    replace(_OPTION, brings={"on": {"game": "colonization", MODULES.name: "all"}}), _expansions
)
