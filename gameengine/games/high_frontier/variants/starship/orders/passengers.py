"""What passengers do instead of work: school, the vats, powering down and fighting (Y.2A, Y.4I)."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import chain, zip_longest
from typing import Annotated, Self

from gameengine.core.decisions import TURN
from gameengine.core.orders import order
from gameengine.core.refusals import Refusal
from gameengine.core.words import join_with
from gameengine.games.high_frontier.variants.starship.aboard import (
    NEUROLOGY,
    SCHOLASTICS,
    Aboard,
    Voyage,
)
from gameengine.games.high_frontier.variants.starship.losses import (
    put_in_vats,
    remove_passenger,
    to_hand,
)
from gameengine.games.high_frontier.variants.starship.mutiny import check_felony, commit_felony
from gameengine.games.high_frontier.variants.starship.orders.slots import (
    CARD,
    DESPERATELY,
    PASSENGER,
    PASSENGERS,
    RESUME,
)
from gameengine.games.high_frontier.variants.starship.orders.work import (
    ShipOrder,
    held,
    own_passenger,
    own_passengers,
)
from gameengine.games.high_frontier.variants.starship.professions import check_resume, suited
from gameengine.games.high_frontier.variants.starship.risks import (
    ACCIDENT,
    chance_below,
    has_midwife,
    percent,
    run_risk,
    survives_without_midwife,
)
from gameengine.games.high_frontier.variants.starship.state import (
    AT_SCHOOL,
    DONE,
    NEWBORN,
    OUTFITTING,
    Passenger,
)
from gameengine.games.high_frontier.variants.starship.supports import in_words, is_supported, lacks

RULE = "Y.2A"
_SCHOLASTICS_IN_A_SLOW_BEEHIVE = 3


def _check_free(at: Aboard, passenger: Passenger, *also: str) -> None:
    if passenger.doing not in ("", *also):
        raise Refusal(f"{at.name(passenger)} has had its turn.", RULE)


@order("school|decant|wake {pupil} as {resume}", example="school Malcolm as domestic")
@dataclass(frozen=True)
class School(ShipOrder):
    """A passenger spends the turn learning one or two professions. This also decants a sleeper,
    who risks death with no midwife, and powers up a robonaut."""

    pupil: Annotated[str, PASSENGER]
    resume: Annotated[tuple[str, ...], RESUME]
    listed = 6

    @classmethod
    def offers(cls, at: Aboard) -> Iterable[Self]:
        """One for each passenger comes before a second for any."""
        each = ([cls(p.face, (job,)) for job in suited(at, p.face)] for p in own_passengers(at))
        return filter(None, chain.from_iterable(zip_longest(*each)))

    def verify(self, at: Aboard) -> None:
        pupil = own_passenger(at, self.pupil, RULE)
        _check_free(at, pupil, NEWBORN)
        check_resume(at, pupil.face, pupil.jobs, self.resume)
        if at.is_slow_beehive and len(self.resume) > 1:
            raise Refusal("Among other ships, a beehive teaches one profession a turn.", "Y.1G")
        if pupil.vats and at.face(pupil).human and at.free_berths < 1:
            raise Refusal(f"Every berth is taken: the ship has {at.berths}.", "Y.3B")
        if at.is_robonaut(pupil) and not is_supported(at, pupil.face):
            raise Refusal(f"{at.name(pupil)} needs {in_words(*lacks(at, pupil.face))}.", RULE)

    def chances(self, at: Aboard) -> str:
        pupil = at.passenger(self.pupil, RULE)
        if not pupil.vats or has_midwife(at):
            return ""
        death = 1 - chance_below(at.face(pupil).rad_hard + 1)
        return f"With no midwife, {at.name(pupil)} dies {percent(death)} of the time."

    def carry_out(self, trip: Voyage) -> None:
        pupil = trip.passenger(self.pupil, RULE)
        if pupil.vats and not has_midwife(trip) and not survives_without_midwife(trip, pupil):
            return
        verb = "is decanted as" if pupil.vats else "trains as"
        pupil.vats, pupil.doing = False, AT_SCHOOL
        pupil.jobs += self.resume
        trip.tell(
            "school", f"{trip.name(pupil)} {verb} {join_with(list(self.resume))}.", card=pupil.face
        )
        if trip.is_slow_beehive and trip.knows(SCHOLASTICS):
            roll = trip.roll("operation")
            pupil.doing = AT_SCHOOL if roll <= _SCHOLASTICS_IN_A_SLOW_BEEHIVE else DONE
            may = "may" if pupil.doing == AT_SCHOOL else "may not"
            trip.tell("scholastics", f"On a {roll}, it {may} work this turn.", roll=roll)


@order("retire {sleeper} [{desperate}]", example="retire Malcolm")
@dataclass(frozen=True)
class Retire(ShipOrder):
    """A human gives up its professions and goes into the vats, where it does not age and sheds
    stress. In a beehive that is a felony, unless you have Neurology."""

    sleeper: Annotated[str, PASSENGER]
    desperate: Annotated[bool, DESPERATELY] = False

    @classmethod
    def offers(cls, at: Aboard) -> Iterable[Self]:
        return (cls(p.face) for p in at.alert_humans)

    def _victims(self, at: Aboard) -> list[Passenger]:
        return [at.passenger(self.sleeper, RULE)] * (at.ship.beehive and not at.knows(NEUROLOGY))

    def verify(self, at: Aboard) -> None:
        sleeper = own_passenger(at, self.sleeper, RULE)
        if sleeper not in at.alert_humans:
            raise Refusal("Only an alert human can retire into the vats.", "Y.4I")
        _check_free(at, sleeper)
        check_felony(at, self._victims(at), desperate=self.desperate)

    def carry_out(self, trip: Voyage) -> None:
        sleeper = trip.passenger(self.sleeper, RULE)
        is_allowed = commit_felony(trip, self._victims(trip), desperate=self.desperate)
        sleeper.doing = DONE
        if is_allowed and sleeper in trip.alert_humans:
            put_in_vats(sleeper)
            sleeper.stress *= not trip.knows(NEUROLOGY)
            trip.tell("vats", f"{trip.name(sleeper)} goes into the vats.", card=sleeper.face)


@order("power down {robonaut}", example="power down Nanobot")
@dataclass(frozen=True)
class PowerDown(ShipOrder):
    """A robonaut gives up its profession, and so has no accidents. `school` powers it up."""

    robonaut: Annotated[str, PASSENGER]

    @classmethod
    def offers(cls, at: Aboard) -> Iterable[Self]:
        return (cls(p.face) for p in at.alert if at.is_robonaut(p))

    def verify(self, at: Aboard) -> None:
        robonaut = own_passenger(at, self.robonaut, RULE)
        if not at.is_robonaut(robonaut) or not robonaut.jobs:
            raise Refusal(f"{at.name(robonaut)} is no robonaut that is powered up.", RULE)
        _check_free(at, robonaut)

    def carry_out(self, trip: Voyage) -> None:
        robonaut = trip.passenger(self.robonaut, RULE)
        robonaut.jobs, robonaut.invented, robonaut.doing = [], False, DONE
        trip.tell("powered down", f"{trip.name(robonaut)} powers down.", card=robonaut.face)


@order("scrap|decommission {card} [{desperate}]", example="scrap Tin Droplet")
@dataclass(frozen=True)
class Scrap(ShipOrder):
    """Takes a card back into your hand, safe from glitches and meteoroids. It takes no operation.
    To do it to a human is a felony."""

    card: Annotated[str, CARD]
    desperate: Annotated[bool, DESPERATELY] = False
    listed = 2

    @classmethod
    def offers(cls, at: Aboard) -> Iterable[Self]:
        faces = at.cards_aboard
        return (cls(at.cards.plain(face)) for face in faces if face != at.ship.engine)

    def _face(self, at: Aboard) -> str:
        return held(at, self.card, at.cards_aboard, "aboard", "Y")

    def _victims(self, at: Aboard) -> list[Passenger]:
        return [p for p in at.passengers if p.face == self._face(at) and at.is_human(p)]

    def verify(self, at: Aboard) -> None:
        self._face(at)
        check_felony(at, self._victims(at), desperate=self.desperate)

    def carry_out(self, trip: Voyage) -> None:
        face, passenger = self._face(trip), trip.find(self.card)
        if not commit_felony(trip, self._victims(trip), desperate=self.desperate):
            return
        trip.tell("decommissioned", f"{trip.name(face)} is decommissioned.", card=face)
        if passenger is None:
            to_hand(trip, face)
        elif passenger in trip.passengers:
            remove_passenger(trip, passenger)


@order("fight {goo} by|with {fighter}", example="fight Nanobot by crew")
@dataclass(frozen=True)
class Fight(ShipOrder):
    """An alert human attacks hostile goo, once a turn, for 1 stress. A roll less than the goo's
    rad-hardness minus its cubes kills it. One above twice its badges risks an accident."""

    goo: Annotated[str, PASSENGER]
    fighter: Annotated[str, PASSENGER]

    @classmethod
    def offers(cls, at: Aboard) -> Iterable[Self]:
        goos = [p for p in at.ship.passengers if p.goo]
        return (cls(goo.face, human.face) for goo in goos for human in at.alert_humans)

    def _sides(self, at: Aboard) -> tuple[Passenger, Passenger, int]:
        goo, fighter = at.find(self.goo), own_passenger(at, self.fighter, "Y.6C")
        if not goo or not goo.goo or fighter not in at.alert_humans:
            raise Refusal("Name hostile goo, and an alert human to fight it.", "Y.6C")
        return goo, fighter, at.face(goo).rad_hard + (at.polity == "white") - goo.cubes

    def verify(self, at: Aboard) -> None:
        goo, fighter, _ = self._sides(at)
        if at.card(fighter.face) in goo.fought_by:
            raise Refusal(f"{at.name(fighter)} has fought it this turn.", "Y.6C")

    def chances(self, at: Aboard) -> str:
        return f"It kills the goo {percent(chance_below(self._sides(at)[2]))} of the time."

    def carry_out(self, trip: Voyage) -> None:
        goo, fighter, limit = self._sides(trip)
        goo.fought_by.append(trip.card(fighter.face))
        fighter.stress += 1
        roll = trip.roll("fight")
        outcome = "kills it" if roll < limit else "fails"
        trip.tell(
            "fight", f"{trip.name(fighter)} fights the goo, rolls {roll} and {outcome}.", roll=roll
        )
        if roll < limit:
            remove_passenger(trip, goo)
        else:
            trip.fail("the goo survived")
        if roll > 2 * trip.badges(fighter):
            run_risk(trip, [fighter], ACCIDENT)


@order("protect {cards}", answers=(TURN, OUTFITTING), example="protect crew, Malcolm")
@dataclass(frozen=True)
class Protect(ShipOrder):
    """Lists passengers, the dearest first, to be chosen last when a war kills or a lost Bernal
    sends somebody into the vats. The rest go in this order: machines, the lightest, the oldest."""

    cards: Annotated[tuple[str, ...], PASSENGERS]

    @classmethod
    def offers(cls, at: Aboard) -> Iterable[Self]:
        return ()

    def verify(self, at: Aboard) -> None:
        for name in self.cards:
            own_passenger(at, name, "Y.6D")

    def carry_out(self, trip: Voyage) -> None:
        mine = {trip.card(p.face) for p in own_passengers(trip)}
        others = [card for card in trip.ship.protected if card not in mine]
        trip.ship.protected = [*others, *dict.fromkeys(map(trip.card, self.cards))]
        names = trip.names(trip.passenger(name, "Y.6D") for name in self.cards)
        trip.tell("protected", f"Chosen last as victims: {names}.")


ORDERS = (School, Retire, PowerDown, Fight, Scrap, Protect)
