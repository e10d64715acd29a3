"""Alien Frontiers behind the engine's game protocol."""

import random
from collections.abc import Sequence
from typing import NamedTuple

from gameengine.core.decisions import TURN, Decision
from gameengine.core.dice import Dice
from gameengine.core.events import EVERYONE
from gameengine.core.orders import Order
from gameengine.core.ruleset import Result, Ruleset, ranks_by
from gameengine.core.seats import Names, who
from gameengine.core.state import Progress, State, view_of
from gameengine.core.words import count, join_with
from gameengine.drawing.scene import Picture
from gameengine.games.alien_frontiers import bot, expansions, invariants, picture, report
from gameengine.games.alien_frontiers.catalogue import LANDS, TERRITORIES
from gameengine.games.alien_frontiers.components import (
    CARDS_ON_DISPLAY,
    SMALLEST_FLEET,
    Components,
)
from gameengine.games.alien_frontiers.expansions import secrets
from gameengine.games.alien_frontiers.orders import CLASSIC_MODE
from gameengine.games.alien_frontiers.orders.docking import Dock
from gameengine.games.alien_frontiers.orders.ending import DISCARD, FORCED_DISCARD, DropFirst, End
from gameengine.games.alien_frontiers.orders.landing import COLONY, Colony
from gameengine.games.alien_frontiers.orders.raiding import RAID, RaidFor
from gameengine.games.alien_frontiers.orders.tech import Claim
from gameengine.games.alien_frontiers.rules import deck, fleet, flow, goods, planet, points, turns
from gameengine.games.alien_frontiers.rules.facilities import FACILITIES
from gameengine.games.alien_frontiers.rules.facility import Facility
from gameengine.games.alien_frontiers.state import (
    BAY,
    Ask,
    Board,
    Decks,
    Excess,
    GameTurn,
    GameView,
    Landing,
    Player,
    Raid,
    Secrets,
    Ship,
    Tally,
    Then,
)

GameState = State[Board, Secrets, Decks]
_TIE_BREAKS = ("revealed agendas", "tech cards", "ore", "fuel")


class _At(NamedTuple):
    rules: "Frontiers"
    public: Board


class Frontiers(Ruleset[Board, Secrets, Decks]):
    state_type = GameState

    def __init__(
        self, components: Components, *, long_game: bool, chosen: Sequence[str] = ()
    ) -> None:
        self.components = components
        self.expansions = tuple(chosen)
        self.territories = tuple(LANDS if components.belt else TERRITORIES)
        self.colonies: int = components.long_game_colonies if long_game else components.colonies
        basic = [kind(components.docks[kind.id]) for kind in FACILITIES]
        more = expansions.facilities_for(components, len(components.starting_goods))
        self.facilities: dict[str, Facility] = {
            facility.id: facility for facility in (*basic, *more)
        }
        super().__init__([CLASSIC_MODE, *expansions.modules_for(components, chosen)])

    def has(self, public: Board, seat: int, source: str) -> bool:
        if source in public.colonies:
            is_near = public.colonies[source][seat] or public.tally.borrowed
            return bool(is_near) and planet.has_bonus(_At(self, public), seat, source)
        player, tally = public.players[seat], public.tally
        return (
            source in self.modules
            or source in player.tech
            or source in public.fields
            or source == player.faction
            or (source in tally.granted and seat == tally.seat)
        )

    def set_up(self, players: int, dice: Dice) -> GameState:
        cards = dice.shuffled(deck.SHUFFLE, self.components.deck)
        board = Board(
            display=[cards.pop(0) for _ in range(CARDS_ON_DISPLAY)],
            players=[
                Player(self.colonies, fuel, ore, tech=[cards.pop(0)])
                for fuel, ore in self.components.starting_goods
            ],
            ships=[Ship(seat, BAY) for seat in range(players) for _ in range(SMALLEST_FLEET)],
            colonies={territory: [0] * players for territory in self.territories},
            tally=Tally(),
        )
        return State(Progress(players), board, [Secrets() for _ in range(players)], Decks(cards))

    def start(self, turn: GameTurn) -> None:
        text = f"The game ends when somebody lands the last of their {self.colonies} colonies."
        turn.emit("set-up", text, to=EVERYONE, display=[*turn.public.display])
        for seat, player in enumerate(turn.public.players):
            extra = f", plus {player.goods}" * bool(player.goods.total)
            deed = f"starts with the {deck.listed(player.tech)}{extra}"
            goods.announce(turn, seat, "dealt", deed, cards=[*player.tech])
        turn.public.frames.append(Then("first turn", 0))
        points.SET_UP.fire(turn, 0)
        turns.go_on(turn)

    def after_order(self, turn: GameTurn) -> None:
        turns.go_on(turn)

    def pending(self, public: Board, progress: Progress) -> list[Decision]:
        if public.over:
            return []
        seat = public.tally.seat
        match public.frames[-1:]:
            case [Ask() as ask]:
                question, at = flow.QUESTIONS[ask.kind], _At(self, public)
                prompt, asked = question.prompt(at, ask), question.is_asked(at, ask)
                return [
                    Decision(ask.seat, ask.kind, prompt, ask.subject, (ask.subject,), asked=asked)
                ]
            case [Landing()]:
                return [Decision(seat, COLONY, "Say where your colony lands, with `colony`.")]
            case [Raid() as raid]:
                loot = "what" if raid.takes_card else "which resources"
                loot = loot if raid.resources else "which card"
                return [Decision(seat, RAID, f"Say {loot} your raiders take, with `raid`.")]
            case [Excess()]:
                player = public.players[seat]
                kind = DISCARD if player.fuel and player.ore else FORCED_DISCARD
                prompt = (
                    f"You have {goods.holdings(player)}: `drop` {goods.excess(player)} of them."
                )
                return [Decision(seat, kind, prompt, asked=False)]
        return [Decision(seat, TURN, _turn_prompt(public))]

    def default(self, view: GameView, decision: Decision) -> Order:
        if decision.kind in flow.QUESTIONS:
            return flow.QUESTIONS[decision.kind].default(view, flow.asked(view.public))
        if decision.kind == COLONY:
            return Colony(planet.best_landing(view))
        if decision.kind == RAID:
            return RaidFor("ore")
        if decision.kind != TURN:
            return DropFirst("fuel")
        if cards := deck.claimable(view):
            return Claim(max(cards, key=lambda card: self.components.tech[card].points))
        if docks := turns.free_docks(view):
            ship, facility = docks[0]
            return Dock((fleet.name_of(ship),), facility)
        return End()

    def imagine(self, view: GameView, dice: Dice) -> tuple[list[Secrets], Decks]:
        return secrets.imagine(view, dice)

    def reshuffle(self, state: GameState, dice: Dice) -> None:
        secrets.reshuffle(state.public, state.hidden, dice)

    def scores(self, view: GameView) -> list[int]:
        return planet.scores(view)

    def result(self, view: GameView) -> Result:
        board, scores = view.public, planet.scores(view)
        keys = [
            (s, len(p.scored), len(p.tech), p.ore, p.fuel)
            for s, p in zip(scores, board.players, strict=True)
        ]
        controllers = [planet.controller(board, territory) for territory in board.colonies]
        return Result(
            ranks_by(keys),
            scores,
            _summary(keys),
            statistics={
                "colonies landed": [self.colonies - player.colonies for player in board.players],
                "territories": [controllers.count(seat) for seat in range(len(scores))],
                "tech cards": [len(player.tech) for player in board.players],
            },
        )

    def position(self, view: GameView) -> str:
        return report.position(view)

    def standings(self, view: GameView) -> str:
        return report.standings(view)

    def pictures(self, view: GameView, names: Names) -> list[Picture]:
        return [picture.board_picture(view, names)]

    def bot(self, view: GameView, rng: random.Random) -> list[str]:
        return bot.message(view)

    def check_invariants(self, state: GameState) -> None:
        view = view_of(self, state, None)
        invariants.check(view, state.hidden)
        secrets.check(view, state.private, state.hidden)


def _turn_prompt(board: Board) -> str:
    steps = ["`claim` a card (or `claim nothing`)"] if deck.earned(board, board.tally.seat) else []
    if ships := fleet.unplaced(board):
        steps.append(f"`dock` your {fleet.shown(ships)}")
    if not steps:
        return "Your ships are docked. Send `end` when you have finished."
    return f"You must {' and '.join(steps)}, then send `end`."


def _summary(keys: list[tuple[int, int, int, int, int]]) -> str:
    best, second = sorted(keys, reverse=True)[:2]
    winners = join_with([who(seat) for seat, key in enumerate(keys) if key == best])
    score = count(best[0], "point")
    if best == second:
        return f"{winners} share the win with {score}."
    if best[0] > second[0]:
        return f"{winners} wins with {score}."
    decider = next(n for n, a, b in zip(_TIE_BREAKS, best[1:], second[1:], strict=True) if a != b)
    return f"{winners} wins with {score}, on the tie-break for most {decider}."
