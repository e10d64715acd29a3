"""The first position: a quick start, or what an earlier game has handed over (Y.1)."""

from typing import TYPE_CHECKING

from gameengine.core.dice import Dice
from gameengine.core.rulepoints import Step
from gameengine.core.state import Progress
from gameengine.games.high_frontier.components.model import COLONIST
from gameengine.games.high_frontier.variants.starship import decks, turns
from gameengine.games.high_frontier.variants.starship.aboard import Aboard, Voyage
from gameengine.games.high_frontier.variants.starship.births import embark
from gameengine.games.high_frontier.variants.starship.cards import (
    BERNALS,
    DECKS,
    ENGINE,
    PURPLE,
    ROBOT,
    Cards,
    deck_of,
)
from gameengine.games.high_frontier.variants.starship.exploration import WISP_RANGE
from gameengine.games.high_frontier.variants.starship.records import Founder
from gameengine.games.high_frontier.variants.starship.state import (
    BERNAL,
    CUBE,
    Finding,
    Helm,
    Hidden,
    Outfit,
    Player,
    Private,
    Public,
    Ship,
    State,
    Turn,
)

if TYPE_CHECKING:
    from gameengine.games.high_frontier.variants.starship.ruleset import Starships

STARSHIP_WATER, BEEHIVE_WATER = 16, 8
_ANY_RANGE = 999


def card_set(rules: "Starships") -> dict[str, list[str]]:
    """The decks of one ship, the engines aside."""
    return {
        name: [*cards] * (name not in rules.without) for name, cards in rules.cards.decks.items()
    }


def set_up(rules: "Starships", players: int, dice: Dice) -> State:
    founders = rules.inheritance.founders or [
        Founder(crew, beehive=rules.beehive) for crew in _crews(rules.cards, players)
    ]
    public, hidden = Public([], [], waiting=list(range(players))), Hidden([])
    for founder in founders:
        quick = BEEHIVE_WATER if founder.beehive else STARSHIP_WATER
        public.players.append(
            Player(founder.crew, founder.water if founder.engine else quick, founder.points)
        )
    for founder in founders[:1] if rules.one_ship else founders:
        ship, cards = _ship(rules, founder), card_set(rules)
        cards[ENGINE] = [] if founder.engine else rules.cards.engine_deck(beehive=founder.beehive)
        kept = set(map(rules.cards.plain, founder.cards.split()))
        dealt = {
            name: decks.deal([c for c in cards[name] if c not in kept], dice) for name in DECKS
        }
        ship.decks = {name: deck for name, (deck, _) in dealt.items()}
        public.ships.append(ship)
        hidden.decks.append({name: unseen for name, (_, unseen) in dealt.items()})
    public.findings = {known.star: Finding(known.roll) for known in rules.inheritance.stars}
    public.colonies = [known.star for known in rules.inheritance.stars if known.colony]
    return State(Progress(players), public, [Private() for _ in range(players)], hidden)


def _crews(cards: Cards, players: int) -> list[str]:
    """One of each colour, until its player chooses."""
    by_colour = {cards.colour(crew): crew for crew in reversed(cards.crews)}
    return [crew for crew in cards.crews if crew in by_colour.values()][:players]


def _ship(rules: "Starships", founder: Founder) -> Ship:
    cards = rules.cards
    politics = cards.spots(cards.colour(founder.crew))[0]
    ship = Ship(Helm(founder.start), politics, founder.beehive, first_turn=1 + founder.late)
    ship.breakthroughs, ship.earth_is_lost = founder.breakthroughs.split(), founder.footfall
    if not founder.engine:
        ship.bernals = ship.shielded = BERNALS * founder.beehive
        return ship
    ship.engine, ship.stack = founder.engine, [founder.engine]
    in_game = {card for deck in card_set(rules).values() for card in deck}
    depot = []
    for face in (face for face in founder.cards.split() if cards.plain(face) in in_game):
        deck = deck_of(cards.faces[face])
        stays_as_it_is = deck == COLONIST or (
            deck == ROBOT and cards.colour(founder.crew) == PURPLE
        )
        depot.append(face if stays_as_it_is and rules.promotes_colonists else cards.plain(face))
    depot += [face for face in founder.cards.split() if face in cards.engines]
    depot += [BERNAL] * founder.bernals + [CUBE] * founder.cubes
    surveys = [WISP_RANGE] * founder.star_wisp + [_ANY_RANGE] * founder.planet_hunt
    ship.outfit = Outfit(
        buys=False, depot=depot, picks=founder.futures, surveys=surveys, exit=founder.exit
    )
    return ship


@Step
def prepare(trip: Voyage) -> None:
    """What a ship has before its player's first order."""
    embark(trip, trip.player.crew)


@Step
def funding(at: Aboard, water: int) -> int:
    return water


def start(turn: Turn) -> None:
    for seat in range(len(turn.public.ships)):
        trip = Voyage(turn, seat)
        prepare(trip)
        for player in (turn.public.players[seat] for seat in trip.seats):
            player.water = funding(trip, player.water) if trip.ship.outfit.buys else player.water
        kind = "beehive" if trip.ship.beehive else "starship"
        trip.tell("set-up", f"A {kind} is being fitted out at {trip.chart.place(trip.helm.space)}.")
    turns.play_on(turn)
