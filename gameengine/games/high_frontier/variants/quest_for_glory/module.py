"""Which glory is awarded to whom, and the win."""

from dataclasses import replace

from gameengine.core.seats import who
from gameengine.games.high_frontier import achievements, scoring, turns
from gameengine.games.high_frontier.cards import owner_of
from gameengine.games.high_frontier.colonization import glory, ventures
from gameengine.games.high_frontier.colonization.module import ORANGE_SIDES
from gameengine.games.high_frontier.components.model import GLORY, Achievement, Components
from gameengine.games.high_frontier.context import Context, Turn, View
from gameengine.games.high_frontier.expansion import Expansion
from gameengine.games.high_frontier.points import SCORE
from gameengine.games.high_frontier.state import Cargo
from gameengine.games.high_frontier.variants.goal import declare, race_result
from gameengine.games.high_frontier.variants.quest_for_glory import steering  # noqa: F401 - it plugs itself in
from gameengine.games.high_frontier.variants.quest_for_glory.claiming import (
    AbandonGlory,
    ClaimGlory,
    take_card,
)
from gameengine.games.high_frontier.variants.quest_for_glory.quests import (
    QUEST,
    YELLOW,
    free_cards,
    held_by,
    is_exhausted,
    quest_of,
    section,
)
from gameengine.games.high_frontier.variants.variant import Variant


def _only_glory(components: Components) -> Components:
    sides = components.achievements.items()
    kept = {key: side for key, side in sides if components.cards[side.card].deck == GLORY}
    return replace(components, achievements=kept)


def _unclaimed(context: Context) -> list[Achievement]:
    quests = (quest_of(context, seat) for seat in range(context.progress.players))
    return [*free_cards(context), *filter(None, quests)]


def _award(turn: Turn, seat: int, card: Achievement) -> None:
    """A player has only one card, so none is forced on them: the others wait for `claim`."""
    if card == quest_of(turn, seat):
        turn.public.players[seat].achievements.append(card.id)
        declare(turn, [seat], f"{who(seat)} wins by {card.name}.")
    elif card.side == YELLOW and card.homecoming and not held_by(turn, seat):
        take_card(turn, seat, card)


def _glory_due(context: Context, cargo: Cargo, space: str) -> list[Achievement]:
    stacks = (stack for player in context.public.players for stack in player.stacks.values())
    seat = owner_of(context, next(s for s in stacks if cargo.face in s.faces), cargo.face)
    if quest := quest_of(context, seat):
        return [card for card in glory.glory_due(context, cargo, space) if card == quest]
    earned = achievements.glory_due.basic(context, cargo, space)
    return [card for card in earned if card.homecoming][:1]


def _watch(turn: Turn) -> None:
    for seat in range(turn.progress.players):
        if (quest := quest_of(turn, seat)) and is_exhausted(turn, quest):
            declare(turn, [seat], f"{who(seat)} wins: no site is left for {quest.name}.")


@SCORE.on(QUEST, rank=99)
def score_only_the_card(view: View, seat: int, points: dict[str, int]) -> dict[str, int]:
    sides = (view.rules.components.achievements[s] for s in view.public.players[seat].achievements)
    return {side.name: side.vp for side in sides}


_RULES = Expansion(
    QUEST,
    orders=(ClaimGlory, AbandonGlory),
    drops=(ventures.Buy, ventures.Ride),
    steps={
        achievements.unclaimed: _unclaimed,
        achievements.award: _award,
        achievements.glory_due: _glory_due,
        turns.watch_for_the_end: _watch,
        turns.how_near_the_end: lambda context: "The first to fulfil their glory card wins.",
        scoring.result: race_result,
    },
    goals=(section,),
)

QUEST_FOR_GLORY = Variant(
    QUEST,
    "Each player claims one glory card, and the first to fulfil its harder side wins. Colonization "
    "without futures.",
    "V10",
    brings={"game": "colonization"},
    forbids=("endgame",),
    adapt=_only_glory,
    expansions=(ORANGE_SIDES, _RULES),
)
