"""Jobs for all six Workers, from what is public. Every bot works out the same, and so they agree.

It knows cards by their effects alone, so it plays a corrected pack too.
"""

from gameengine.games.interstellar.bot.hands import Hands
from gameengine.games.interstellar.bot.outlook import Outlook
from gameengine.games.interstellar.catalogue import BATTERIES, JARS, OLD_AGE, archenemy
from gameengine.games.interstellar.components import IGNITION, RECHARGE
from gameengine.games.interstellar.names import GOO, PREGNANCY
from gameengine.games.interstellar.rules import (
    autopilot,
    cells,
    crew,
    engine,
    goo,
    hull,
    market,
    nuggets,
    planets,
    pods,
    probes,
    slots,
)
from gameengine.games.interstellar.state import DEAD, IN_JARS, GameView

_LATEST_DEPARTURE = 7
_LAST_STRETCH = 3


class Roster(Hands):
    def __init__(self, view: GameView, outlook: Outlook) -> None:
        super().__init__(view, outlook)
        spaces = self.parts.map.spaces
        self.shields_short = sum(spaces[key].is_cloud for key in outlook.way) - len(
            hull.shields(self.board)
        )
        self.cruise = self._cruise()
        ship = self.board.ship
        burns = autopilot.burns_to_stop(
            autopilot.drive(view), self.cruise, len(outlook.way), ship.speed, ship.fuel
        )
        self.burn = burns[0] if burns else 0
        self.is_late = len(outlook.way) <= _LAST_STRETCH

    def fill(self) -> dict[str, str]:
        """The most urgent jobs get their Workers first."""
        for step in (
            *(self._drive, self._keep_a_crew, self._fight, self._settle, self._experiment),
            *(self._keep_the_line, self._look_ahead, self._tame, self._shield, self._stock_up),
            *(self._learn, self._wake, self._odd_jobs),
        ):
            step()
        return self.jobs

    def _cruise(self) -> int:
        """Slow, because there is much to do on the way."""
        ship = self.board.ship
        is_ready = self.shields_short <= 0 and not self.outlook.goo_needed
        has_left = len(ship.trail) > 1 or self.view.progress.round >= _LATEST_DEPARTURE
        return max(ship.speed, int(is_ready or has_left))

    def _ignite(self) -> None:
        if self._task("ignite"):
            self.charge -= engine.ignition_charge(self.view)

    def _drive(self) -> None:
        if self.burn:
            self._ignite()
        if self.charge < 3:
            self._recharge()

    def _recharge(self) -> bool:
        is_possible = IGNITION in self.jobs.values() or not hull.is_fat(self.board, BATTERIES)
        if not (is_possible and self._task("charge")):
            return False
        self.charge = self.parts.figures.full_charge - 1
        return True

    def _fight(self) -> None:
        for shape in list(self.board.ship.goo)[:1]:
            self.jobs |= dict.fromkeys(self._free(cyborgs=False), f"{GOO}:{shape}")

    def _settle(self) -> None:
        view, outpost = self.view, self.outlook.outpost
        if outpost and outpost.planet and outpost.star in pods.stars_ahead(view):
            is_lit = IGNITION in self.jobs.values()
            lacks = ("", "ignition") if is_lit else ("",)
            ready = [
                c
                for c in self._cards("pod", self._in_reach())
                if cells.cannot_roll(view, c) in lacks
            ]
            if not (outpost.star == self.board.ship.at and self._send_the_jars()):
                self._work_on(ready)
        below = planets.terraformable(view) if not self.outlook.way else []
        if any("water" in planets.shortfall(view, planet, ()) for planet in below):
            has_card = self._work_on(self._cards("hydrate", self._in_reach()))
            if not has_card and engine.has_fuel(view) and self._task("hydrate"):
                self._ignite()
                self._task("charge")
            elif not has_card:
                self._work_on(self._cards("slenderize", self._in_reach()))
                self._dig_for(lambda cards: self._cards("hydrate", cards))

    def _send_the_jars(self) -> bool:
        """Somebody must stay aboard for the second colony, and Fuel for the last burn."""
        board = self.board
        leaving = crew.at(board, IN_JARS) + hull.lodgers_of(board, JARS)
        staying = [cyborg for cyborg in crew.awake(board).values() if cyborg not in leaving]
        has_fuel = board.ship.fuel - abs(self.burn) >= 2
        return bool(leaving and staying) and has_fuel and self._task("pod")

    def _experiment(self) -> None:
        facedown, faceup = len(nuggets.unflipped(self.board)), len(nuggets.flipped(self.board))
        is_safe = facedown + faceup != 2
        is_last_hope = not faceup and self.is_late
        is_wanted = (is_safe and not faceup) or is_last_hope or self.outlook.is_selfish
        if facedown and is_wanted and not self.board.competitive:
            self._work_on(self._experiments(self._in_reach()))

    def _keep_the_line(self) -> None:
        """A mother brings the dead back, which an Embryo cannot."""
        board = self.board
        children = crew.child_question(self.view, board.command, crew.CHILDBIRTH).options
        calm = [board.cyborgs[c] for c in children if self._is_welcome(board.cyborgs[c].ideology)]
        beds = {cyborg.ideology for cyborg in calm if cyborg.place == DEAD}
        for ideology in self._free(cyborgs=True):
            mother = crew.working(board, ideology)
            if beds and mother and cells.fertility(self.view, mother) > 1:
                self.jobs[ideology] = PREGNANCY
                beds.pop()

    def _keep_a_crew(self) -> None:
        """A ghost ship's glitch undoes much, so a child is decanted before the last grow old."""
        if any(cyborg.age < OLD_AGE for cyborg in crew.awake(self.board).values()):
            return
        asleep = [key for key in self._free(cyborgs=False) if self._has_embryo(key)]
        women = {c.ideology for c in crew.at(self.board, IN_JARS) if crew.is_eve(c)}
        asleep.sort(key=lambda ideology: (ideology not in women, not self._is_welcome(ideology)))
        if asleep and not self._task("birth", asleep) and self._recharge():
            self._task("birth", [key for key in asleep if key not in self.jobs])

    def _is_welcome(self, ideology: str) -> bool:
        enemy = archenemy(ideology)
        cyborg = slots.lodger(self.board, enemy)
        is_coming = self.jobs.get(enemy) == "decant"
        return self.is_late or not (is_coming or (cyborg and cyborg.age <= OLD_AGE))

    def _has_embryo(self, ideology: str) -> bool:
        return any(cyborg.ideology == ideology for cyborg in crew.at(self.board, IN_JARS))

    def _shield(self) -> None:
        needs_jars = self.outlook.outpost and hull.is_fat(self.board, JARS)
        if (self.shields_short > 0 or needs_jars) and not self._task("slenderize"):
            cards = self._cards("slenderize", self._in_reach())
            if self.shields_short <= 0:
                cards = [card for card in cards if self._effects(card)[0].shape in (JARS, "any")]
            self._work_on(sorted(cards, key=lambda card: self.parts.cards[card].risky), most=3)

    def _tame(self) -> None:
        if self.outlook.goo_needed:
            self._work_on(self._cards("domesticate", self._in_reach()), most=3)
            self._dig_for(lambda cards: self._cards("domesticate", cards))

    def _look_ahead(self) -> None:
        sights = probes.sights(self.view)
        can_refill = IGNITION in self.jobs.values() or not hull.is_fat(self.board, BATTERIES)
        is_spare = can_refill or len(self.board.ship.trail) == 1
        if is_spare and any(star in sights for star in self.outlook.way):
            self._task("wisp")

    def _stock_up(self) -> None:
        if self.outlook.outpost and not self._cards("pod", slots.in_play(self.board)):
            any(self._research(card) for card in self._cards("pod", market.on_offer(self.board)))
        if not nuggets.flipped(self.board):
            self._dig_for(self._experiments)
        if self.outlook.outpost:
            self._dig_for(lambda cards: self._cards("pod", cards))

    def _learn(self) -> None:
        """The card from which the most Cyborgs gain, again and again."""
        wanted = self._wanted(market.on_offer(self.board))
        keys = {self.parts.cards[card].research for card in wanted}

        def gain(card: str) -> float:
            able = [key for key in self._free(cyborgs=True) if self._is_safe(key, card)]
            each = 8.0 if self.parts.cards[card].shape in keys else 4.0
            worth = each * sum(self._learns(key, card) for key in able)
            if self._is_unclaimed(card):
                has_space = any(slots.free_slots(self.board, key) for key in self.board.playmats)
                worth += slots.worth(self.view, card) / 2 * has_space
                worth -= market.creative_stress(self.view, card)
            return worth if able else 0

        cards = [card for card in self._in_reach() if not cells.cannot_roll(self.view, card)]
        cards = [card for card in cards if not self.parts.cards[card].is_foolhardy]
        while cards and gain(card := max(cards, key=gain)) > 0:
            cards.remove(card)
            if not self._is_unclaimed(card) or self._research(card):
                for ideology in self._free(cyborgs=True):
                    if (
                        self._can_join(ideology, card)
                        and self._is_safe(ideology, card)
                        and self._learns(ideology, card)
                    ):
                        self.jobs[ideology] = card

    def _wake(self) -> None:
        playmats = self.board.playmats
        asleep = [
            k for k in self._free(cyborgs=False) if self._has_embryo(k) and self._is_welcome(k)
        ]
        pupils = [key for key in asleep if len(playmats[key].augmentations) < 2]
        # Fat batteries cannot be refilled in flight, so their last charge is kept for need.
        has_charge = self.charge > 3 or not hull.is_fat(self.board, BATTERIES)
        if has_charge and len(self.outlook.way) > 1:
            self._task("birth", sorted(pupils, key=lambda key: len(playmats[key].augmentations)))

    def _odd_jobs(self) -> None:
        board = self.board
        if nuggets.at(board, "bow"):
            self._task("claim-nugget", [key for key in self._free() if not nuggets.at(board, key)])
        if RECHARGE in self.jobs.values() or not hull.is_fat(board, BATTERIES):
            unsung = [key for key in self._free() if not board.playmats[key].medallions]
            if probes.sights(self.view):
                self._task("wisp", unsung)
        for ideology in self._free():
            busy = [
                c
                for c in self.jobs.values()
                if c in self.parts.cards and self._can_join(ideology, c)
            ]
            extra = self._cards("domesticate", slots.in_play(board)) * bool(goo.untamed(board))
            for card in (*extra, *busy):
                if self._is_safe(ideology, card):
                    self.jobs.setdefault(ideology, card)
