"""Which orders are worth trying at each point of a turn."""

from collections.abc import Callable, Iterable, Iterator
from itertools import combinations, islice

from gameengine.core.decisions import TURN
from gameengine.core.orders import Order
from gameengine.core.ruleset import is_legal
from gameengine.games.alien_frontiers.bot.paths import Path
from gameengine.games.alien_frontiers.catalogue import (
    ARTIFACT,
    CONSTRUCTOR,
    HUB,
    MARKET,
    MINE,
    RAIDERS,
    SHIPYARD,
    SOLAR,
    TERRAFORMING,
)
from gameengine.games.alien_frontiers.expansions import (
    asteroids,
    auto_pilot,
    belt_tech,
    benefits,
    card_tech,
    dock_tech,
    field_tech,
    goods_tech,
    pocket,
    questions,
    resettling,
    ship_tech,
)
from gameengine.games.alien_frontiers.expansions.agenda_orders import DrawAgendas
from gameengine.games.alien_frontiers.expansions.faction_orders import MoveColony
from gameengine.games.alien_frontiers.expansions.powers import POWERS
from gameengine.games.alien_frontiers.orders import fuel_powers
from gameengine.games.alien_frontiers.orders.buying import BuyRelic, Trade
from gameengine.games.alien_frontiers.orders.docking import Dock
from gameengine.games.alien_frontiers.orders.landing import Colony, Launch
from gameengine.games.alien_frontiers.orders.shooting import UsePlasmaCannon
from gameengine.games.alien_frontiers.orders.tech import Claim, Power
from gameengine.games.alien_frontiers.rules import deck, fleet, turns
from gameengine.games.alien_frontiers.state import Ask, GameView, Landing

_MOST_TRIED, _MOST_MOVES, _MOST_ANSWERS = 6, 4, 40
# They change which docks are possible, so each is tried with the docks that it opens.
_ENABLERS = (
    fuel_powers.UseBoosterPod,
    fuel_powers.UseStasisBeam,
    fuel_powers.UsePolarityDevice,
    fuel_powers.UseGravityManipulator,
    ship_tech.UseFtlDrive,
    ship_tech.UseFleetInterlink,
    belt_tech.UseAnalyzer,
    *(kind for pilot in asteroids.PILOTS for kind in POWERS[pilot]),
)
_LOANS = (fuel_powers.UseDataCrystal, benefits.Borrow, benefits.Drive)
_BONUS_WORKS_AT = {
    "asimov": HUB,
    "bradbury": CONSTRUCTOR,
    "heinlein": MARKET,
    "herbert": SHIPYARD,
    "lem": SOLAR,
    "van-vogt": MINE,
}
# They place a ship, or give one up.
_PLACERS = (
    dock_tech.UseChameleonCloak,
    dock_tech.UseGrapple,
    dock_tech.UseShipfitter,
    dock_tech.UseMindControl,
    auto_pilot.UseAutoPilot,
    asteroids.UseTerraformingModule,
    ship_tech.UseShipbreaker,
)
_PURCHASES = (
    Launch,
    BuyRelic,
    goods_tech.UseElectrofabricator,
    goods_tech.UseLunarTunneler,
    goods_tech.UseSolarHarvester,
)
# What they bring is not known, so the search cannot weigh them. They are played after it.
GAMBLES = (
    *POWERS["cargo-salvage"],
    *POWERS["cometary-fragment"],
    asteroids.UseOrbitalDebris,
    asteroids.UseMessageBuoy,
    asteroids.UseShipInDistress,
)
_NEVER_WEIGHED = (
    *_ENABLERS,
    *_LOANS,
    *_PLACERS,
    *GAMBLES,
    fuel_powers.UseOrbitalTeleporter,
    fuel_powers.UseTemporalWarper,
    UsePlasmaCannon,
    ship_tech.UseAstrogationServo,
    ship_tech.UseChronoSpike,
    ship_tech.DiscardChronoSpike,
    ship_tech.DiscardShipfitter,
    pocket.UsePocketUniverse,
    card_tech.UseScoutDrone,
    card_tech.UseBeacon,
    field_tech.UsePropagator,
    belt_tech.DiscardRingRepeater,
    belt_tech.DiscardMissileSalvo,
    benefits.Hijack,
)


def offered(view: GameView, kinds: Iterable[type[Order]]) -> Iterator[type[Order]]:
    """Those of these kinds that are in this game, and whose card the bot holds."""
    cards = view.public.players[view.me].cards + view.public.tally.granted
    for kind in kinds:
        card = getattr(kind, "card", None)
        if card in cards if card else kind in view.rules.orders:
            yield kind


def _tried(path: Path, kinds: Iterable[type[Order]], most: int) -> Iterator[Path]:
    for kind in offered(path.view, kinds):
        yield from path.each(kind.candidates(path.view), most)


def moves(path: Path) -> Iterator[Path]:
    """Each way to place one more ship or group, with whatever card makes it possible."""
    view = path.view
    docks = [dock for dock in Dock.candidates(view) if dock.facility != "prophets"]
    yield from path.each(_worth_trying(docks))
    yield from path.each(_claims(view))
    for changed in _tried(path, _ENABLERS, 10):
        yield from changed.each(dock for dock in _set_docks(changed.view) if dock not in docks)
    for kind in offered(view, _LOANS):
        for lent in path.each(kind.candidates(view)):
            if place := _BONUS_WORKS_AT.get("".join(lent.view.public.tally.borrowed[-1:])):
                yield from lent.each(_docks_at(lent.view, place), 2)
    for kind in offered(view, [UsePlasmaCannon]):
        shots = (UsePlasmaCannon(place) for place in (CONSTRUCTOR, TERRAFORMING, SHIPYARD, MINE))
        for shot in shots if next(iter(kind.candidates(view)), None) else ():
            for cleared in path.each([shot]):
                yield from cleared.each(
                    d for d in _docks_at(cleared.view, shot.place) if d not in docks
                )
    yield from _tried(path, _PLACERS, _MOST_TRIED)
    teleports = fuel_powers.UseOrbitalTeleporter.candidates(view)
    distinct = {(use.target, use.ship): use for use in teleports if use.source != use.target}
    in_hand = path.in_hand()
    yield from path.each(
        use for use in distinct.values() if (use.others or not in_hand) and use.target != "prophets"
    )


def _worth_trying(docks: list[Dock]) -> list[Dock]:
    """The Artifact without a claim is only for a ship with nowhere better to go."""
    has_better = any(dock.facility in (SOLAR, MINE, HUB) for dock in docks)
    return [dock for dock in docks if dock.facility != ARTIFACT or not has_better]


def _docks_at(view: GameView, place: str) -> list[Dock]:
    groups = view.rules.facilities[place].offers(view, fleet.unplaced(view.public))
    return [
        Dock(names, place) for names in dict.fromkeys(tuple(map(fleet.name_of, g)) for g in groups)
    ]


def _set_docks(view: GameView) -> Iterator[Dock]:
    """Docks that need particular values, and so may be worth the fuel for a card."""
    for place in (CONSTRUCTOR, TERRAFORMING, SHIPYARD, RAIDERS, *view.rules.components.belt):
        yield from _docks_at(view, place)


def _claims(view: GameView) -> list[Dock]:
    pairs = combinations(fleet.unplaced(view.public), 2)
    enough = [pair for pair in pairs if pair[0].value + pair[1].value >= deck.CLAIM_TOTAL]
    cheapest = sorted(enough, key=lambda pair: pair[0].value + pair[1].value)[:2]
    return [Dock(tuple(map(fleet.name_of, pair)), ARTIFACT) for pair in cheapest]


def settled(path: Path) -> Path:
    """The path with the best answers to whatever its last order opened."""
    view = path.view
    if path.is_over:
        return path
    answers: Iterable[Order]
    match view.public.frames[-1:]:
        case [Landing()]:
            answers = [Colony(territory) for territory in view.public.colonies]
        case [Ask(kind=resettling.SCATTER)]:
            answers = [resettling.Resettle()]
        case [Ask(kind=questions.COLONY_MOVE)]:
            ranked = sorted(MoveColony.candidates(view), key=lambda move: -_swing(view, move))
            answers = islice((move for move in ranked if is_legal(move, view)), _MOST_MOVES)
        case [_]:
            answers = islice(view.rules.choices(view), _MOST_ANSWERS)
        case _:
            answers = [Claim(card) for card in deck.claimable(view)]
            if not answers and path.orders and getattr(path.orders[-1], "facility", "") == MARKET:
                uses = path.each(Trade.candidates(view), 5)
                uses += path.each([DrawAgendas()] * bool(view.rules.components.agendas))
                return max(uses, key=Path.promise, default=path)
    return max(map(settled, path.each(answers)), key=Path.promise, default=path)


def _swing(view: GameView, move: MoveColony) -> int:
    """What a move does to the control of its two territories: a quick guide to which to weigh."""

    def hold(colonies: list[int]) -> int:
        most = max(colonies)
        return 0 if colonies.count(most) > 1 else 2 if colonies[view.me] == most else -1

    swing = 0
    for territory, change in ((move.colony.territory, -1), (move.target, 1)):
        before = view.public.colonies[territory]
        after = list(before)
        after[move.colony.owner(view.me)] += change
        swing += hold(after) - hold(before)
    return swing


def _while_it_gains(path: Path, options: Callable[[Path], Iterable[Path]]) -> Path:
    while not path.is_over:
        best = max(map(settled, options(path)), key=Path.promise, default=path)
        if best.promise() <= path.promise():
            break
        path = best
    return path


def with_purchases(path: Path) -> Path:
    """Launches, trades and buys whatever is worth its price, as none of them needs a ship."""
    return _while_it_gains(path, lambda p: [*_tried(p, _PURCHASES, 9), *p.each([Trade(1)])])


def powers(path: Path) -> Iterator[Path]:
    """Every other use of a card or faction whose whole effect shows at once."""
    view = path.view
    kinds = (
        kind
        for kind in view.rules.orders
        if issubclass(kind, (Power, benefits.Benefit, resettling.Reland))
        and kind not in _NEVER_WEIGHED
        and TURN in kind.answers
    )
    return _tried(path, kinds, _MOST_ANSWERS)


def with_powers(path: Path) -> Path:
    def keeps_the_turn_done(before: Path) -> Iterator[Path]:
        is_done = not turns.free_docks(before.view)
        for option in map(settled, powers(before)):
            if option.is_over or not (is_done and turns.free_docks(option.view)):
                yield option

    return _while_it_gains(path, keeps_the_turn_done)
