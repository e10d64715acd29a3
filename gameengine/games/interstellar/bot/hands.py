"""Which Workers the bot has left, and what each can safely do."""

from collections.abc import Callable, Iterable

from gameengine.games.interstellar.bot.outlook import Outlook
from gameengine.games.interstellar.names import SHELVE
from gameengine.games.interstellar.rules import (
    cells,
    engine,
    goo,
    hull,
    market,
    slots,
    targets,
)
from gameengine.games.interstellar.state import GameView
from gameengine.games.interstellar.tables import Effect


class Hands:
    def __init__(self, view: GameView, outlook: Outlook) -> None:
        self.view, self.outlook = view, outlook
        self.board, self.parts = view.public, view.rules.components
        self.jobs: dict[str, str] = {}
        self.charge = hull.spare_charge(self.board)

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
            is_right = any(effect.op == op for effect in self._effects(cell))
            if not (task and is_right) or cell in self.jobs.values():
                continue
            needs = self.parts.needs[task.needs]
            lack = engine.lack(self.view, needs, task.blueprint)
            if (lack and lack != "ignition") or needs.charge > max(self.charge, 0):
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
