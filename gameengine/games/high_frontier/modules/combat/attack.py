"""The order that begins a battle in a player's own turn (ref J1.1)."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Annotated, Self

from gameengine.core.orders import order
from gameengine.core.prose import code
from gameengine.core.refusals import Refusal
from gameengine.core.seats import who
from gameengine.core.slots import Player
from gameengine.core.words import join_with
from gameengine.games.high_frontier.cards import idle_notes
from gameengine.games.high_frontier.context import Context, Turn, View
from gameengine.games.high_frontier.flight import trips
from gameengine.games.high_frontier.flight.fleet import craft_name
from gameengine.games.high_frontier.flight.slots import SPACE
from gameengine.games.high_frontier.modules.combat import battle as sequence
from gameengine.games.high_frontier.modules.combat.colonies import strays_of
from gameengine.games.high_frontier.modules.combat.forces import Force, force_of
from gameengine.games.high_frontier.modules.combat.law import lawful_battle
from gameengine.games.high_frontier.modules.combat.points import MISSILE
from gameengine.games.high_frontier.modules.combat.shots import ALL_MISSILES, is_meant
from gameengine.games.high_frontier.modules.combat.state import Battle, Tactics
from gameengine.games.high_frontier.modules.combat.tactics import TERMS, UNIT, WithTactics
from gameengine.games.high_frontier.modules.combat.wording import line_up, weapons_text
from gameengine.games.high_frontier.sites import factories_of
from gameengine.games.high_frontier.stacks import cargo_of, place_name, stacks_of


def contacts(context: Context, seat: int) -> list[tuple[int, str]]:
    """Each rival, with each space that the two share."""
    held = [
        {
            *(stack.space for stack in stacks_of(context, side)),
            *factories_of(context, side),
            *(stray.site for stray in strays_of(context, side)),
        }
        for side in range(context.progress.players)
    ]
    rivals = (side for side in range(context.progress.players) if side != seat)
    return [(rival, space) for rival in rivals for space in sorted(held[seat] & held[rival])]


def need_moves_done(view: View, but: str = "") -> None:
    for craft in trips.due(view, view.me):
        if craft != but:
            name = craft_name(view, craft)
            orders = f"{code(f'fly {name}')} or {code(f'stop {name} trip')}"
            raise Refusal(f"All moves come before an attack. First {orders}.", "T")


def open_fire(turn: Turn, battle: Battle) -> None:
    """Ends the attacker's moves. A trip that waits this year has had its turn."""
    log = turn.public.players[battle.attacker].log
    log.moved += [craft for craft in log.trips if craft not in log.moved]
    turn.public.combat.has_attacked = True
    sequence.begin(turn, battle)


def check_targets(view: View, tactics: Tactics, foe: Force) -> None:
    units = [target.unit for target in foe.targets()]
    for typed in tactics.targets:
        if not any(is_meant(view, typed, unit) for unit in units):
            name = UNIT.write(typed, view.rules.book.lexicon)
            there = join_with(list(dict.fromkeys(unit.name for unit in units))) or "nothing"
            raise Refusal(f"{name} is no target. There {who(foe.seat)} has {there}.", "ref J2.4")
    if tactics.only and not tactics.targets:
        raise Refusal("`only` goes with a list after `targeting`.")


@order(f"attack [{{victim}}] [at|on|in {{space}}] {TERMS}", example="attack @2 at Ceres")
@dataclass(frozen=True)
class Attack(WithTactics):
    """In wartime, after all your moves: fights a rival who shares a space with you (T). It is no
    operation. Rayguns and buggies go for what is named after `targeting`, and then for the
    likeliest harm, unless you add `only`. Missiles are lost with their supports, so they need
    `firing missiles`, and one that costs a human needs `firing` with its name. To outrun
    buggies, or get yours through, allow `afterburning`, `dumping fuel` or `dropping` cards.
    `shot by shot` asks you before each shot."""

    listed = 4

    victim: Annotated[int | None, Player()] = None
    space: Annotated[str, SPACE] = ""

    @classmethod
    def candidates(cls, view: View) -> Iterable[Self]:
        for rival, space in contacts(view, view.me):
            yield cls(rival, space)
            yield cls(rival, space, missiles=(ALL_MISSILES,))
            yield cls(rival, space, by_hand=True)

    def check(self, view: View) -> None:
        battle = self._battle(view)
        need_moves_done(view)
        own = force_of(view, battle, view.me)
        if not own.weapons():
            notes = idle_notes(
                view, cargo_of(view, view.me, battle.space), lambda f: bool(f.platforms)
            )
            place = place_name(view, battle.space)
            raise Refusal(f"You have nothing at {place} that can attack.{notes}", "T1")
        check_targets(view, self.tactics, force_of(view, battle, battle.defender))
        missiles = [weapon.unit for weapon in own.weapons(MISSILE)]
        for typed in self.missiles:
            if not any(typed == ALL_MISSILES or is_meant(view, typed, unit) for unit in missiles):
                raise Refusal(f"That is no working missile. You have {weapons_text(own)}.", "T3")

    def odds(self, view: View) -> str:
        return line_up(view, self._battle(view), view.me)

    def apply(self, turn: Turn) -> None:
        battle = self._battle(turn.view)
        turn.private(turn.seat).tactics[battle.space] = self.tactics
        open_fire(turn, battle)

    def _battle(self, view: View) -> Battle:
        battles, refusal = [], None
        for rival, space in contacts(view, view.me):
            if self.victim in (None, rival) and self.space in ("", space):
                try:
                    battles.append(lawful_battle(view, space, view.me, rival))
                except Refusal as bar:
                    refusal = bar
        if len(battles) > 1:
            orders = [view.rules.book.write(Attack(b.defender, b.space)) for b in battles]
            raise Refusal(f"Say which: {join_with([*map(code, orders)], 'or')}.", "T")
        if not battles:
            whom = "a rival" if self.victim in (None, view.me) else who(self.victim or 0)
            where = place_name(view, self.space) if self.space else "any space"
            raise refusal or Refusal(f"You do not share {where} with {whom}.", "T")
        return battles[0]
