"""Random games of Colonization, from the opening and from positions that are full of pieces."""

import random
from collections import Counter

from gameengine.core.bots import random_order
from gameengine.core.decisions import TURN
from gameengine.core.dice import Dice
from gameengine.core.match import Match
from gameengine.core.ruleset import is_legal
from gameengine.core.state import view_of
from gameengine.core.turn import Turn
from gameengine.games.high_frontier import GAME
from gameengine.games.high_frontier.deals import terms
from gameengine.games.high_frontier.deals.orders import MakeOffer
from gameengine.games.high_frontier.flight.fleet import spacecraft_of
from gameengine.games.high_frontier.flight.moves import Move
from gameengine.games.high_frontier.modules.combat.attack import Attack
from gameengine.games.high_frontier.modules.combat.kamikaze import Kamikaze
from gameengine.games.high_frontier.stacks import adjust_dry_mass, new_stack
from gameengine.games.high_frontier.state import Cargo, Claim
from tests.support.frontier_books import Books

_MODULES = ("freighter", "bernal", "colonist", "gw-thruster", "combat", "endgame")
_SITES = ["deimos", "phobos", "ceres", "hertha", "huya", "comet-encke", "mars-north-pole", "vesta"]


def random_modules(rng):
    if rng.random() < 0.05:
        return "none"
    share = rng.choice([0.5, 0.8, 1])
    names = [name for name in _MODULES if rng.random() < share]
    if not {"freighter", "colonist", "gw-thruster"} & {*names}:
        names = [name for name in names if name != "endgame"]
    return ",".join(["support", *names])


def begin(rng, players, options):
    rules = GAME.ruleset(players, {"game": "colonization", **options}, None)
    return Match.begin(rules, players, Dice(str(rng.random())))[0]


def enrich(match, rng):
    """Deals out many cards and a few sites, so that the players stand on each other's toes."""
    rules, public = match.rules, match.state.public
    sites = rng.sample(_SITES, len(_SITES))
    near = sites[:3]
    spaces = [*near, *near, "leo", *(rng.choice(sorted(rules.board.adjacent(s))) for s in near)]
    spaces = [space for space in spaces if not rules.board[space].is_lander]
    spots = list(rules.components.government)
    wars = [spot for spot in spots if spot.startswith("War")] * 4 * ("combat" in rules.modules)
    public.colonization.politics, public.colonization.years = (
        rng.choice(spots + wars),
        rng.randrange(12),
    )
    for number, site in enumerate(sites[: match.players + 2]):
        factory = rng.random() < 0.6
        colony = -1 * (factory and rng.random() < 0.4)
        public.claims[site] = Claim(number % match.players, factory, colony)
    # The factories that were dealt out are not to end the game at once.
    public.last_year = 0 if "endgame" in rules.modules else 12
    for seat in range(match.players):
        _equip(match, rng, seat, spaces)
    rules.after_order(Turn(rules, match.state, match.dice, match.state.progress.seats[0]))
    match.trail = None


def _equip(match, rng, seat, spaces):
    rules, player, view = match.rules, match.state.public.players[seat], match.view(seat)
    faces = rules.components.faces

    def deal(*decks):
        piles = [(deck, match.state.hidden.decks.get(deck)) for deck in decks]
        for deck, pile in piles:
            if pile:
                match.state.public.decks[deck].unseen -= 1
                face = faces[pile.pop()]
                yield rng.choice([face.id, face.reverse, face.heavier or face.id])

    def form(kind, *decks):
        stack = player.stacks.get(kind) or new_stack(view, seat, kind, rng.choice(spaces))
        stack.cargo += map(Cargo, deal(*decks))
        while sum(faces[face].mass for face in stack.faces) > 23:
            player.hand.append(faces[stack.cargo.pop().face].front)
        if stack.cargo:
            player.stacks[stack.id] = stack
            adjust_dry_mass(view, stack)
        return stack

    player.water = rng.randrange(40)
    player.hand += [faces[face].front for face in deal(*rng.sample(rules.decks, 2))]
    supports = ("generator", "reactor", "radiator")
    engine = rng.choice(["thruster", "thruster", "gw-thruster"])
    rocket = form("rocket", "robonaut", engine, *supports, *["colonist"] * rng.randrange(2))
    if player.faction in player.hand and rocket.cargo and rocket.dry < 23:
        player.hand.remove(player.faction)
        rocket.cargo.append(Cargo(player.faction))
        adjust_dry_mass(view, rocket)
    rocket.wet = rules.strip.refuel(rocket.wet, rng.randrange(8))
    if any(faces[face].fuel_type == "isotope" for face in rocket.faces):
        rocket.grade, player.isotope = "isotope", rng.choice("CSMVD")
        adjust_dry_mass(view, rocket)
    depot = form("outpost", "robonaut", "refinery", *rng.sample(supports, 2), "colonist")
    depot.tanks = {"water": rng.randint(1, 3)} if depot.cargo and rng.random() < 0.5 else {}
    if "freighter" in rules.modules and rng.random() < 0.8:
        form("freighter", "freighter")
    if "bernal" in rules.modules:
        bernal = form("bernal", "generator", "radiator")
        bernal.space = rng.choice([bernal.space, rng.choice(spaces)])
        bernal.space = "leo" if rules.board[bernal.space].site else bernal.space
        bernal.cargo[0].face = rng.choice([bernal.faces[0], faces[bernal.faces[0]].reverse])
        adjust_dry_mass(view, bernal)
        bernal.wet = rules.strip.refuel(bernal.wet, rng.randrange(5))


def _unlisted_order(match, rng, seat):
    """Moves and offers, of which the choices list few or none."""
    view, public = match.view(seat), match.state.public
    crafts = spacecraft_of(view, seat)
    if crafts and rng.random() < 0.85:
        craft = rng.choice(crafts)
        goal = craft.space
        for _ in range(rng.randint(1, 4)):
            goal = rng.choice(sorted(match.rules.board.neighbours(goal)))
        if rng.random() < 0.3:
            goal = rng.choice([s.space for p in public.players for s in p.stacks.values()])
        at_hazards = rng.choice(["", "roll"])
        return Move(goal, craft.id, years=rng.randint(1, 2), dumping=True, at_hazards=at_hazards)

    def goods(giver):
        player = public.players[giver]
        cards = player.hand + [face for stack in player.stacks.values() for face in stack.faces]
        things = [terms.Water(rng.randint(1, 4)), *map(terms.Card, cards)]
        for site, claim in public.claims.items():
            kinds = (terms.FactoryAt, terms.UseOf) if claim.factory else (terms.ClaimAt,)
            things += [kind(site) for kind in kinds if claim.owner == giver]
        return (rng.choice(things),)

    taker = rng.choice([other for other in range(match.players) if other != seat] or [seat])
    return MakeOffer(taker, goods(seat), goods(taker))


def _next_order(match, rng, haste):
    rules, decision = match.rules, rng.choice(match.pending())
    view = match.view(decision.seat)
    default = rules.default(view, decision)
    assert is_legal(default, view), f"The default {default} is not legal."
    if rng.random() < haste:
        return decision.seat, default
    for seat in range(match.players):
        other = match.view(seat)
        if other.mine.offers and rng.random() < 0.3:
            kinds = (kind for kind in rules.open_kinds(other) if kind.is_deal)
            if legal := [o for k in kinds for o in k.candidates(other) if is_legal(o, other)]:
                return seat, rng.choice(legal)
    if decision.kind == TURN and "combat" in rules.modules and rng.random() < 0.1:
        attacks = [*Attack.candidates(view), *Kamikaze.candidates(view)]
        if attacks and is_legal(attack := rng.choice(attacks), view):
            return decision.seat, attack
    if decision.kind == TURN and rng.random() < 0.3:
        order = _unlisted_order(match, rng, decision.seat)
        if is_legal(order, view):
            return decision.seat, order
    return decision.seat, random_order(view, rng)


def play(match, rng, orders, rounds=100, haste=0.07):
    """Gives the kinds of event that came up. `haste` is the share of orders that are defaults."""
    rules, kinds = match.rules, Counter()
    rules.check_invariants(match.state)
    for number in range(orders):
        if not match.pending() or match.state.progress.round > rounds:
            break
        seat, order = _next_order(match, rng, haste)
        books, text = Books.of(match.view(None)), rules.book.write(order)
        try:
            assert match.read(text) == order, "the order reads back as another"
            events = match.apply(seat, order).entry.events
            rules.check_invariants(match.state)
            books.check(match.view(None), events)
            if number % 10 == 0 or match.state.public.frames:
                assert Match.load(rules, match.store(), "").state == match.state
            if number % 25 == 0:
                for reader in (None, *range(match.players)):
                    view = view_of(rules, match.state, reader)
                    assert rules.position(view)
                    assert rules.standings(view)
        except Exception as error:
            error.add_note(f"Order {number}, by seat {seat}: {text}")
            raise
        kinds.update(event.kind for event in events)
    assert match.pending() or match.state.public.over, "nobody has anything to decide"
    return kinds


def random_game(seed, orders):
    """Three games in four start from a rich position."""
    rng = random.Random(seed)
    options = {"modules": random_modules(rng), "auction": rng.choice(["sealed", "open"])}
    match = begin(rng, rng.randint(2, 5), options)
    if seed % 4:
        enrich(match, rng)
    return play(match, rng, orders)
