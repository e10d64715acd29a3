"""Mutinies, beehive warfare and felonies (Y.6D, glossary)."""

from collections.abc import Iterable, Sequence

from gameengine.core.refusals import Refusal
from gameengine.core.words import count
from gameengine.games.high_frontier.variants.starship.aboard import Aboard, Voyage
from gameengine.games.high_frontier.variants.starship.cards import PURPLE
from gameengine.games.high_frontier.variants.starship.losses import (
    expendable_first,
    kill,
    put_in_vats,
)
from gameengine.games.high_frontier.variants.starship.state import Passenger


def promote(trip: Voyage, passenger: Passenger) -> None:
    name, passenger.face = trip.name(passenger), trip.cards.side(passenger.face, PURPLE)
    trip.tell("promoted", f"{name} is promoted to {trip.name(passenger)}.", card=passenger.face)


def mutiny_risk(trip: Voyage, mutineer: Passenger) -> None:
    if trip.is_robonaut(mutineer):
        return
    if not trip.is_human(mutineer):
        promote(trip, mutineer)
    is_content = trip.is_content(mutineer)
    at_war = trip.ship.beehive and not is_content
    if (_partisans(trip) if at_war else trip.alert_humans) != [mutineer]:
        if not is_content:
            revolt(trip, [mutineer])
        return
    if trip.polity != "white" and (roll := trip.roll("risk")) < mutineer.stress:
        kill(trip, mutineer, f"suicide, on a {roll} with {mutineer.stress} stress")
    elif not is_content:
        _take_power(trip, mutineer)


def revolt(trip: Voyage, leaders: list[Passenger], *, assisted: bool = True) -> bool:
    """Whether the mutiny succeeds."""
    if trip.ship.beehive:
        return _war(trip, leaders, assisted=assisted)
    others = [p for p in trip.passengers if p not in leaders and not trip.is_robonaut(p)]
    rebels = leaders + [p for p in others if assisted and not trip.is_content(p)]
    against, loyal = _votes(trip, rebels), _votes(trip, filter(trip.is_content, others))
    text = f"Mutiny by {trip.names(leaders)}: {count(against, 'vote')} against {loyal}"
    if against > loyal:
        trip.tell("mutiny", f"{text}.", succeeds=True)
        _take_power(trip, leaders[0])
        return True
    trip.tell("mutiny", f"{text}. It fails, and each alert rebel takes 2 stress.", succeeds=False)
    _stress(rebels, 2)
    return False


def _war(trip: Voyage, leaders: list[Passenger], *, assisted: bool) -> bool:
    colours = {trip.cards.colour(p.face) for p in leaders} if assisted else set()
    others = [p for p in _partisans(trip) if p not in leaders]
    allies = [p for p in others if trip.cards.colour(p.face) in colours]
    rebels, loyal = leaders + allies, [p for p in others if p not in allies]
    attack = trip.roll("war") + _votes(trip, rebels)
    defence = trip.roll("war") + sum(map(trip.badges, loyal))
    text = f"{trip.names(leaders)} goes to war: the rebels score {attack}, the loyalists {defence}."
    trip.tell("war", text, rebels=attack, loyalists=defence)
    if attack <= defence:
        _stress(rebels, 2)
        sleepers_first = sorted(expendable_first(trip, rebels), key=lambda p: not p.vats)
        for victim in sleepers_first[: defence - attack]:
            kill(trip, victim, "the war")
    elif not all(p.vats for p in rebels):
        for victim in expendable_first(trip, loyal)[: attack - defence]:
            kill(trip, victim, "the war")
        _take_power(trip, leaders[0])
    return attack > defence


def _partisans(at: Aboard) -> list[Passenger]:
    return [p for p in at.alert if not at.is_robonaut(p)]


def _votes(at: Aboard, passengers: Iterable[Passenger]) -> int:
    return sum(at.face(p).votes for p in passengers)


def _stress(passengers: Iterable[Passenger], amount: int) -> None:
    for passenger in passengers:
        passenger.stress += 0 if passenger.vats else amount


def _take_power(trip: Voyage, leader: Passenger) -> None:
    steps = trip.cards.steps_from(trip.ship.politics)
    spots = [spot for spot in trip.cards.spots(trip.cards.colour(leader.face)) if spot in steps]
    spot = min(spots, key=steps.__getitem__, default=trip.ship.politics)
    if steps[spot]:
        trip.ship.politics = spot
        _stress(trip.alert_humans, steps[spot])
        text = f"{trip.name(leader)} moves the politics to {spot}."
        text += f" Each alert human takes {steps[spot]} stress."
        trip.tell("politics", text, spot=spot)


def vats_mutiny(trip: Voyage, sleeper: Passenger) -> None:
    if trip.ship.beehive and not trip.is_content(sleeper):
        revolt(trip, [sleeper])


def crowded_out(at: Aboard, lost_bernals: int = 0) -> list[Passenger]:
    """The humans who have no berth once so many Bernals are gone."""
    humans = expendable_first(at, (p for p in at.alert if at.face(p).human))
    return humans[: max(2 * lost_bernals - at.free_berths, 0)]


def enforce_berths(trip: Voyage, *, may_mutiny: bool = True) -> None:
    """Y.3B."""
    while excess := crowded_out(trip):
        excess[0].stress += 2
        put_in_vats(excess[0])
        text = f"{trip.name(excess[0])} has no berth, and goes into the vats with 2 more stress."
        trip.tell("vats", text, card=excess[0].face)
        if may_mutiny:
            vats_mutiny(trip, excess[0])


def check_felony(at: Aboard, victims: Sequence[Passenger], *, desperate: bool) -> None:
    if not victims:
        if desperate:
            raise Refusal("That is no felony, so leave out `desperately`.", "Y")
        return
    if desperate and at.ship.desperate:
        raise Refusal("You have had your one desperation action.", "Y")
    has_felon = any(p not in victims for p in at.alert)
    if not desperate and (at.polity or not has_felon):
        raise Refusal(
            f"That is a felony against {at.names(victims)}, which needs anarchy and another alert "
            "passenger. Once a game you may add `desperately`, which halves your score.",
            "Y",
        )
    if not at.alert:
        raise Refusal("Nobody is alert to commit that felony.", "Y")


def commit_felony(trip: Voyage, victims: list[Passenger], *, desperate: bool) -> bool:
    """Whether it may go ahead. Victims mutiny, unless nobody else is alert to do it to them."""
    if desperate:
        trip.ship.desperate = True
        trip.tell("desperation", "This is a desperation action: the final score is halved.")
    if not victims or all(p in victims for p in trip.alert):
        return True
    if revolt(trip, victims, assisted=not desperate):
        trip.fail("a mutiny stopped the felony")
        return False
    return True
