"""A random player of Alien Frontiers that is quick enough for thousands of games.

It can give any offered order. It leans towards docking and towards colonies, which shortens games.
"""

import random
from collections.abc import Iterator

from gameengine.core.bots import random_order
from gameengine.core.decisions import TURN, Decision
from gameengine.core.orders import Order
from gameengine.core.ruleset import AnyRuleset, AnyView, is_legal
from gameengine.games.alien_frontiers.catalogue import CONSTRUCTOR, HUB, MINE, TERRAFORMING
from gameengine.games.alien_frontiers.orders.docking import Dock
from gameengine.games.alien_frontiers.orders.ending import End
from gameengine.games.alien_frontiers.orders.landing import Launch
from gameengine.games.alien_frontiers.rules import fleet
from gameengine.games.alien_frontiers.rules.facility import open_facilities

_CHANCE_OF_ANOTHER_KIND, _CHANCE_OF_PROGRESS, _TRIES = 0.3, 0.6, 6


class RandomPlayer:
    def __init__(self, rules: AnyRuleset, seed: str) -> None:
        self.rng = random.Random(seed)
        self.kinds: dict[str, list[type[Order]]] = {}
        for kind in rules.orders:
            if TURN in kind.answers and kind not in (Dock, End):
                self.kinds.setdefault(getattr(kind, "card", ""), []).append(kind)

    def order(self, view: AnyView, decision: Decision) -> Order:
        for order in self._ideas(view) if decision.kind == TURN else ():
            if is_legal(order, view):
                return order
        return random_order(view, self.rng)

    def _ideas(self, view: AnyView) -> Iterator[Order]:
        rng, me = self.rng, view.public.players[view.me]
        if me.circle > 5:
            yield Launch()
        if rng.random() < _CHANCE_OF_ANOTHER_KIND:
            held = [kind for card in me.cards for kind in self.kinds.get(card, ())]
            for kind in rng.sample(held, min(len(held), 1)) + rng.sample(self.kinds[""], _TRIES):
                candidates = list(kind.candidates(view))
                yield from rng.sample(candidates, min(len(candidates), _TRIES))
        if ships := fleet.unplaced(view.public):
            facilities = open_facilities(view)
            rng.shuffle(facilities)
            if rng.random() < _CHANCE_OF_PROGRESS:
                places = (CONSTRUCTOR, TERRAFORMING) if me.ore else (MINE,)
                facilities[:0] = [view.rules.facilities[place] for place in (*places, HUB)]
            for facility in facilities:
                if groups := list(facility.offers(view, ships)):
                    yield Dock(tuple(map(fleet.name_of, rng.choice(groups))), facility.id)
        yield End()
