"""Random orders from crowded positions, which a random game from the start never reaches."""

import random
from collections import Counter

import pytest

from gameengine.core.bots import random_order
from gameengine.core.match import Match
from gameengine.core.ruleset import is_legal
from gameengine.games.high_frontier.deals import terms
from gameengine.games.high_frontier.deals.orders import MakeOffer
from gameengine.games.high_frontier.flight.hooks import FLIGHT
from tests.support.high_frontier import Frontier

SITES = ["Ceres", "Vesta", "Hertha", "Minerva", "Mars: North Pole", "Kleopatra", "Achilles"]


def crowded(rng, options):
    game = Frontier(4, options=options)
    faces = [f for f in game.rules.components.faces.values() if f.deck in game.rules.decks]
    cards = list({face.card: face.name for face in rng.sample(faces, len(faces))}.values())
    rng.shuffle(cards)
    sites = rng.sample(SITES, 5)
    game.public.busted.append(game.space(sites[4]))
    for chair, site in zip(game.chairs, sites, strict=False):
        holding = rng.choice(["claims", "factories"])
        game.stage(chair, water=rng.randrange(12), hand=[cards.pop()], **{holding: [site]})
        aboard = ["crew", cards.pop(), cards.pop(), cards.pop()]
        game.rocket(chair, rng.choice([site, "LEO", *SITES]), aboard, tanks=rng.randrange(6))
        game.stack(chair, "outpost", site, [cards.pop(), cards.pop()])
    return game


def random_offer(game, rng):
    def goods(seat):
        player = game.public.players[seat]
        cards = player.hand + [face for stack in player.stacks.values() for face in stack.faces]
        things = [terms.Water(rng.randint(1, 4)), *map(terms.Card, cards)]
        for site, claim in game.public.claims.items():
            kinds = (terms.FactoryAt, terms.UseOf) if claim.factory else (terms.ClaimAt,)
            things += [kind(site) for kind in kinds if claim.owner == seat]
        return tuple(rng.sample(things, min(len(things), rng.randint(1, 2))))

    maker, taker = rng.sample(range(4), 2)
    return maker, MakeOffer(taker, goods(maker), goods(taker))


def play(seed, orders, without=FLIGHT.orders):
    """The kinds of event that came up."""
    rng = random.Random(seed)
    game = crowded(rng, {"auction": ("sealed", "open")[seed % 2]})
    rules, match, kinds = game.rules, game.match, Counter()
    for _ in range(orders):
        if not match.pending():
            break
        seat, order = random_offer(game, rng)
        if rng.random() < 0.7 or not is_legal(order, match.view(seat)):
            answerers = [s for s in range(4) if match.view(s).mine.offers and rng.random() < 0.3]
            seat = rng.choice(answerers or [decision.seat for decision in match.pending()])
            view = match.view(seat)
            open_kinds = [kind for kind in rules.open_kinds(view) if kind not in without]
            legal = [o for k in open_kinds for o in k.candidates(view) if is_legal(o, view)]
            if not legal and not match.decisions(seat):
                continue
            kind = rng.choice(list(dict.fromkeys(map(type, legal)))) if legal else None
            same = [o for o in legal if type(o) is kind]
            order = rng.choice(same) if same else random_order(view, rng)
        assert match.read(rules.book.write(order)) == order
        kinds.update(event.kind for event in match.apply(seat, order).entry.events)
        rules.check_invariants(match.state)
        assert Match.load(rules, match.store(), "").state == match.state
    for chair in game.chairs:
        assert rules.position(chair.view())
    return kinds


@pytest.mark.rule("B6", "D1", "D3", "E2")
def test_cards_cubes_and_disks_are_conserved():
    kinds = sum((play(seed, 80) for seed in range(16)), Counter())
    reached = {"deal", "industrialized", "produced", "claimed", "refuelled", "won", "transferred"}
    assert reached <= kinds.keys()
