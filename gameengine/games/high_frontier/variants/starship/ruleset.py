"""Section Y behind the engine's game protocol."""

import random
from collections import Counter
from collections.abc import Sequence

from gameengine.core.decisions import TURN, Decision
from gameengine.core.dice import Dice
from gameengine.core.handover import Handover
from gameengine.core.orders import Order
from gameengine.core.ruleset import Module, Result, Ruleset
from gameengine.core.seats import Names
from gameengine.core.state import Progress, view_of
from gameengine.drawing.scene import Picture
from gameengine.games.high_frontier.variants.starship import (
    bot,
    decks,
    legacy,
    picture,
    precedence,
    report,
    scoring,
    set_up,
    turns,
)
from gameengine.games.high_frontier.variants.starship.aboard import Aboard, Voyage, aboard
from gameengine.games.high_frontier.variants.starship.bot import outfit
from gameengine.games.high_frontier.variants.starship.cards import BERNALS, ENGINE, Cards, deck_of
from gameengine.games.high_frontier.variants.starship.chart import Chart
from gameengine.games.high_frontier.variants.starship.generation import ChooseLoyal, EndShift
from gameengine.games.high_frontier.variants.starship.orders.helm import End
from gameengine.games.high_frontier.variants.starship.orders.work import ShipOrder
from gameengine.games.high_frontier.variants.starship.prompts import prompt
from gameengine.games.high_frontier.variants.starship.records import Inheritance
from gameengine.games.high_frontier.variants.starship.state import (
    BERNAL,
    CHOICE,
    CUBE,
    OLDEST,
    OUTFITTING,
    OVER,
    Hidden,
    Private,
    Public,
    State,
    Turn,
    View,
)


class Starships(Ruleset[Public, Private, Hidden]):
    state_type = State
    round_name = "Turn"

    def __init__(
        self,
        modules: Sequence[Module],
        cards: Cards,
        chart: Chart,
        inheritance: Inheritance,
        *,
        options: dict[str, str],
        beehive: bool,
        one_ship: bool,
        without: tuple[str, ...],
        promotes_colonists: bool,
    ) -> None:
        self.cards, self.chart, self.inheritance = cards, chart, inheritance
        # Those that a legacy game is played with.
        self.options = options
        self.beehive, self.one_ship = beehive, one_ship
        # The decks that are left out.
        self.without = without
        self.promotes_colonists = promotes_colonists
        super().__init__(modules)

    def set_up(self, players: int, dice: Dice) -> State:
        return set_up.set_up(self, players, dice)

    def start(self, turn: Turn) -> None:
        set_up.start(turn)

    def pending(self, public: Public, progress: Progress) -> list[Decision]:
        view = View(self, progress, public, None, None)
        called = (Aboard(view, seat) for seat in progress.seats if seat in public.waiting)
        return [
            Decision(at.seat, _kind_of_decision(at), prompt(at))
            for at in called
            if at.ship.stage != OVER and precedence.is_asked(at)
        ]

    def default(self, view: View, decision: Decision) -> Order:
        if decision.kind == OUTFITTING:
            return bot.first_legal(view, outfit.safe_steps(aboard(view)))
        return bot.first_legal(view, (ChooseLoyal(), End(), EndShift()))

    def after_order(self, turn: Turn) -> None:
        trips = [Voyage(turn, seat) for seat in turn.progress.seats if seat in turn.public.waiting]
        for trip in trips:
            if isinstance(order := precedence.take_queued(trip), ShipOrder):
                order.carry_out(trip)
            turns.watch_for_a_ghost_ship(trip)
            if trip.ship.stage == OVER and any(ship.stage != OVER for ship in turn.public.ships):
                turns.end_turn(trip)

    def imagine(self, view: View, dice: Dice) -> tuple[list[Private], Hidden]:
        return [Private() for _ in view.public.players], _shuffled(view.public, dice)

    def reshuffle(self, state: State, dice: Dice) -> None:
        state.hidden.decks = _shuffled(state.public, dice).decks

    def scores(self, view: View) -> list[int]:
        return [scoring.score(Aboard(view, seat)) for seat in range(view.progress.players)]

    def result(self, view: View) -> Result:
        return scoring.result(view)

    def handovers(self, view: View) -> list[Handover]:
        return legacy.handovers(view)

    def position(self, view: View) -> str:
        return report.position(view)

    def standings(self, view: View) -> str:
        return report.standings(view)

    def pictures(self, view: View, names: Names) -> list[Picture]:
        return [picture.star_map(view, names)]

    def bot(self, view: View, rng: random.Random) -> list[str]:
        return bot.write_message(view, rng)

    def check_invariants(self, state: State) -> None:
        for seat, unseen in enumerate(state.hidden.decks):
            at = Aboard(view_of(self, state, None), seat)
            assert all(sorted(unseen[name]) == deck.unseen for name, deck in at.ship.decks.items())
            _check_cards(at)
            _check_limits(at)


def _kind_of_decision(at: Aboard) -> str:
    if at.public.council.offer:
        return CHOICE
    return OUTFITTING if at.ship.stage == OUTFITTING else TURN


def _shuffled(public: Public, dice: Dice) -> Hidden:
    return Hidden(
        [
            {name: dice.shuffled(decks.SHUFFLE, deck.unseen) for name, deck in ship.decks.items()}
            for ship in public.ships
        ]
    )


def _check_cards(at: Aboard) -> None:
    ship = at.ship
    places = [
        *(card for deck in ship.decks.values() for card in deck.cards),
        *(ship.hand + ship.stack + ship.graveyard + ship.removed + ship.outfit.depot),
        *(p.face for p in ship.passengers),
        *at.public.council.offer,
    ]
    found = Counter(at.card(face) for face in places if face not in (BERNAL, CUBE))
    assert max(found.values()) == 1, f"{found.most_common(1)} is in two places"
    expected = {at.card(card) for deck in set_up.card_set(at.rules).values() for card in deck}
    assert expected <= set(found), f"{expected - set(found)} is lost"
    assert sum(deck_of(at.face(face)) == ENGINE for face in ship.stack) <= 1, "two engines"
    assert not any(at.is_human(face) for face in ship.hand), "a human is in the hand"


def _check_limits(at: Aboard) -> None:
    ship = at.ship
    assert 0 <= ship.shielded <= ship.bernals <= BERNALS, "the Bernals do not add up"
    assert min(ship.cubes, at.player.water, at.helm.step) >= 0, "a count is negative"
    assert ship.dry <= ship.wet, "wet mass is under dry mass"
    assert at.free_berths >= 0 or ship.stage == OVER, "too many humans are alert"
    for p in ship.passengers:
        assert 1 <= p.age <= OLDEST, f"{p} is off the age track"
        assert len(p.jobs) <= (0 if p.vats else 1 if at.is_robonaut(p) else 2), (
            f"{p} has too many disks"
        )
