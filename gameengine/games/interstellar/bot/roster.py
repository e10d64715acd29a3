"""Jobs for all six Workers, from what is public. Every bot works out the same, and so they agree.

It knows cards by their effects alone, so it plays a corrected pack too.
"""

from collections.abc import Callable, Iterable

from gameengine.games.interstellar.bot.outlook import Outlook
from gameengine.games.interstellar.catalogue import BATTERIES, JARS, OLD_AGE, archenemy
from gameengine.games.interstellar.components import IGNITION, RECHARGE
from gameengine.games.interstellar.names import GOO, PREGNANCY, SHELVE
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
    targets,
)
from gameengine.games.interstellar.state import DEAD, IN_JARS, GameView
from gameengine.games.interstellar.tables import Effect

_LATEST_DEPARTURE = 5
_LAST_STRETCH = 3
_LONG_WAY = 14


class Roster:
    def __init__(self, view: GameView, outlook: Outlook) -> None:
        self.view, self.outlook = view, outlook
        self.board, self.parts = view.public, view.rules.components
        self.jobs: dict[str, str] = {}
        self.charge = hull.spare_charge(self.board)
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
        for step in (
            *(self._drive, self._fight, self._settle, self._experiment, self._keep_the_line),
            *(self._shield, self._tame, self._look_ahead, self._stock_up, self._learn),
            *(self._wake, self._odd_jobs),
        ):
            step()
        return self.jobs

    # Who is free, and what is safe for them.

    def _free(self, *, cyborgs: bool | None = None) -> list[str]:
        """Avatars first, and then the Cyborgs with the least to learn."""
        playmats = self.board.playmats
        free = [
            key for key in playmats if key not in self.jobs and key not in self.board.now.assigned
        ]
        free = [key for key in free if cyborgs in (None, bool(playmats[key].worker))]
        return sorted(
            free, key=lambda k: (bool(playmats[k].worker), -len(playmats[k].augmentations))
        )

    def _is_safe(self, ideology: str, card: str, *, daring: bool = False) -> bool:
        playmat, row = self.board.playmats[ideology], self.parts.cards[card]
        is_full = len(playmat.augmentations) + 1 >= self.parts.figures.posthuman_augmentations
        if self._learns(ideology, card) and is_full and not self.outlook.is_selfish:
            return False
        if not playmat.worker or daring:
            return True
        stress = playmat.stress
        stress += market.creative_stress(self.view, card) if self._is_unclaimed(card) else 0
        return not row.risky and (stress <= 1 or not goo.can_break_out(self.board, row.shape))

    def _learns(self, ideology: str, card: str) -> bool:
        playmat = self.board.playmats[ideology]
        is_new = self.parts.cards[card].shape not in playmat.augmentations
        return is_new and bool(playmat.worker) != self.board.redeye

    def _is_unclaimed(self, card: str) -> bool:
        return card in market.on_offer(self.board) and card not in self.jobs.values()

    def _can_join(self, ideology: str, card: str) -> bool:
        order = list(self.board.playmats)
        is_earlier = any(self.jobs.get(key) == card for key in order[: order.index(ideology)])
        return is_earlier or card in slots.in_play(self.board)

    def _effects(self, cell: str) -> tuple[Effect, ...]:
        row = self.parts.cards.get(cell) or hull.task_at(self.view, cell)
        return self.parts.effects[row.effect] if row else ()

    def _cards(self, op: str, among: Iterable[str]) -> list[str]:
        """Those that would do this to some purpose."""
        found = []
        for card in among:
            for effect in self._effects(card) if not self.parts.cards[card].is_foolhardy else ():
                use = targets.Use(effect, self.board.command, card)
                if effect.op == op and (
                    op != "slenderize" or targets.questions(self.view, use)[0].options
                ):
                    found.append(card)
        return found

    def _task(self, op: str, among: Iterable[str] | None = None) -> bool:
        """Gives one Worker a Task with this effect, if it would succeed."""
        for cell in self.view.rules.name.tasks:
            task = hull.task_at(self.view, cell)
            if not task or cell in self.jobs.values() or self._effects(cell)[0].op != op:
                continue
            needs = self.parts.needs[task.needs]
            lack = engine.lack(self.view, needs, task.blueprint)
            if (lack and lack != "ignition") or needs.charge > self.charge:
                continue
            for ideology in self._free() if among is None else among:
                if not cells.fault(self.view, ideology, cell):
                    self.jobs[ideology] = cell
                    self.charge -= needs.charge
                    return True
        return False

    def _research(self, card: str, *, daring: bool = False) -> bool:
        for ideology in self.board.playmats:
            is_able = ideology in self._free(cyborgs=True) and not cells.fault(
                self.view, ideology, card
            )
            if (
                is_able
                and self._is_unclaimed(card)
                and self._is_safe(ideology, card, daring=daring)
            ):
                self.jobs[ideology] = card
                return True
        return False

    def _work_on(self, cards: list[str], most: int = 6) -> bool:
        """Mans the first of these that is in a Slot or can be researched."""
        for card in sorted(cards, key=self._is_unclaimed):
            if self._is_unclaimed(card) and not (
                self._research(card) or self._research(card, daring=True)
            ):
                continue
            able = [k for k in self._free() if self._can_join(k, card) and self._is_safe(k, card)]
            able.sort(key=lambda ideology: not self._learns(ideology, card))
            self.jobs |= dict.fromkeys(able[:most], card)
            return True
        return False

    def _in_reach(self) -> list[str]:
        return [*slots.in_play(self.board), *market.on_offer(self.board)]

    def _dig_for(self, is_wanted: Callable[[list[str]], list[str]]) -> None:
        """Librarians clear the column whose deck holds such a card."""
        if is_wanted(self._in_reach()):
            return
        for column in self.board.market.values():
            if is_wanted([c for c in (column.top, *column.unseen, *column.bottom) if c]):
                keep = self._wanted(column.rows)
                shelved = [
                    f"{SHELVE}:{c}"
                    for c in column.rows
                    if c and c not in keep and self._is_unclaimed(c)
                ]
                shelved = [cell for cell in shelved if cell not in self.jobs.values()]
                self.jobs |= dict(zip(self._free(cyborgs=False), shelved, strict=False))
                return

    def _wanted(self, among: Iterable[str]) -> list[str]:
        cards = [card for card in among if card]
        useful = [
            card for op in ("pod", "domesticate", "hydrate") for card in self._cards(op, cards)
        ]
        return useful + self._experiments(cards)

    def _experiments(self, among: Iterable[str]) -> list[str]:
        """Those that leave the game cooperative, whatever Reality is."""
        rows = [self.parts.cards[card] for card in among if self.parts.cards[card].is_foolhardy]
        return [
            row.id
            for row in rows
            if self.outlook.is_selfish
            or not any(
                effect.op == "posthuman" or effect.chit == "endgame"
                for effect in self.parts.effects[row.effect] + self.parts.effects[row.effect_o]
            )
        ]

    # The jobs, the most urgent first.

    def _cruise(self) -> int:
        ship = self.board.ship
        if ship.speed or len(ship.trail) > 1:
            return max(ship.speed, 1)
        is_ready = self.shields_short <= 0 and not self.outlook.goo_needed
        if not is_ready and self.view.progress.round < _LATEST_DEPARTURE:
            return 0
        return 2 if len(self.outlook.way) > _LONG_WAY else 1

    def _ignite(self) -> None:
        if self._task("ignite"):
            self.charge -= engine.ignition_charge(self.view)

    def _drive(self) -> None:
        if self.burn:
            self._ignite()
        can_recharge = IGNITION in self.jobs.values() or not hull.is_fat(self.board, BATTERIES)
        if can_recharge and self.charge < 3 and self._task("charge"):
            self.charge = self.parts.figures.full_charge - 1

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
            is_last_chance = outpost.star == self.board.ship.at
            embryos = any(map(crew.is_eve, crew.at(self.board, IN_JARS)))
            has_fuel = self.board.ship.fuel > 2
            if not (is_last_chance and embryos and has_fuel and self._task("pod")):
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
        young = [c for c in crew.awake(board).values() if c.age <= OLD_AGE]
        if not young:
            self._task("birth", [key for key in self._free(cyborgs=False) if self._has_embryo(key)])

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

    def _look_ahead(self) -> None:
        sights = probes.sights(self.view)
        if any(star in sights for star in self.outlook.way):
            self._task("wisp")

    def _stock_up(self) -> None:
        if self.outlook.outpost and not self._cards("pod", slots.in_play(self.board)):
            any(self._research(card) for card in self._cards("pod", market.on_offer(self.board)))
        if self.outlook.goo_needed:
            self._dig_for(lambda cards: self._cards("domesticate", cards))
        if not nuggets.flipped(self.board):
            self._dig_for(self._experiments)
        if self.outlook.outpost:
            self._dig_for(lambda cards: self._cards("pod", cards))

    def _learn(self) -> None:
        """The card from which the most Cyborgs gain, again and again."""

        def gain(card: str) -> float:
            able = [key for key in self._free(cyborgs=True) if self._is_safe(key, card)]
            worth = 4.0 * sum(self._learns(key, card) for key in able)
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
        if len(self.outlook.way) > 1:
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
