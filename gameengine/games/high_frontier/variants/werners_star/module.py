"""Werner's goal, and the orders that would end his life, which are refused."""

from gameengine.core.refusals import Refusal
from gameengine.core.words import count
from gameengine.games.high_frontier import achievements, stacks, turns
from gameengine.games.high_frontier.actions import claims, selection
from gameengine.games.high_frontier.cards import face_of
from gameengine.games.high_frontier.colonization import losses
from gameengine.games.high_frontier.colonization.losses import at_stake
from gameengine.games.high_frontier.colonization.points import PAD_EXPLOSION
from gameengine.games.high_frontier.components.model import GW_THRUSTER, Achievement
from gameengine.games.high_frontier.context import Context, Turn, View
from gameengine.games.high_frontier.expansion import Expansion
from gameengine.games.high_frontier.modules.choice import MODULES
from gameengine.games.high_frontier.modules.endgame.stars import free_stars, future_name, stars_of
from gameengine.games.high_frontier.operations import operation
from gameengine.games.high_frontier.points import SCORE
from gameengine.games.high_frontier.stacks import cargo_of
from gameengine.games.high_frontier.state import Cargo
from gameengine.games.high_frontier.variants import purchase
from gameengine.games.high_frontier.variants.goal import declare, goal_section, has_won
from gameengine.games.high_frontier.variants.solitaire.module import NOT_ALONE, solitaire
from gameengine.games.high_frontier.variants.solitaire.senility import senility_year
from gameengine.games.high_frontier.variants.variant import SOLITAIRE, Variant
from gameengine.games.high_frontier.variants.werners_star import (
    generations,
    steering,  # noqa: F401 - it plugs itself in
    wages,
)
from gameengine.games.high_frontier.variants.werners_star.ageing import (
    TOO_OLD,
    WERNERS_STAR,
    age_of,
    called,
    humans,
    is_infant,
    lose_if_too_old,
    werner,
)


def _last_year(context: Context) -> int:
    """Unless radiation ages him."""
    return senility_year(context, TOO_OLD - age_of(context, werner(context)))


def _watch(turn: Turn) -> None:
    for face in stars_of(turn, 0):
        if face_of(turn, face).deck == GW_THRUSTER:
            declare(turn, [0], f"Werner lives to see {future_name(turn, face)}.")
    lose_if_too_old(turn)
    if werner(turn) not in cargo_of(turn, 0):
        declare(turn, [], "Werner has died.")
    if not free_stars(turn):
        declare(turn, [], "No star is left for Werner's future.")


def _check_scrapping(view: View, lot: selection.Lot) -> None:
    if werner(view) in lot.faces:
        raise Refusal("Your crew is Werner. To decommission him would lose the game.", "V1")
    selection.check_scrapping.beneath(WERNERS_STAR, view)(view, lot)


def _worth(view: View, choice: str) -> tuple[int, ...]:
    return choice == werner(view), *losses.worth.beneath(WERNERS_STAR, view)(view, choice)


def _settlers_at(view: View, site: str) -> list[str]:
    able = claims.settlers_at.beneath(WERNERS_STAR, view)(view, site)
    return [face for face in able if face != werner(view) and not is_infant(view, face)]


def _glory_due(context: Context, cargo: Cargo, space: str) -> list[Achievement]:
    due = achievements.glory_due.beneath(WERNERS_STAR, context)(context, cargo, space)
    return [] if cargo.face == werner(context) or is_infant(context, cargo.face) else due


@SCORE.on(WERNERS_STAR)
def score_his_youth(view: View, seat: int, points: dict[str, int]) -> dict[str, int]:
    spare = max(_last_year(view) - view.progress.round, 0)
    return points | {"years to spare": spare * has_won(view, seat)}


def _is_on_the_pad(context: Context) -> bool:
    return [*at_stake(context, 0, PAD_EXPLOSION)] == [werner(context)]


def _section(view: View) -> str:
    if view.public.over:
        return ""
    turns_left = count(_last_year(view) - view.progress.round + 1, "turn")
    ages = ", ".join(f"{called(view, face)} {age_of(view, face)}" for face in humans(view))
    return goal_section(
        "Werner's Star",
        f"**{turns_left} left** to achieve the future of a terawatt thruster. Your crew is Werner: "
        f"you lose if he dies or gets {TOO_OLD} age disks.",
        f"Age disks: {ages}. Each gets one as year {senility_year(view)} ends, or by radiation.",
        "A colonist's operation costs their age in WT, and includes the price of a card."
        * (len(humans(view)) > 1),
        "**A pad explosion would kill Werner.** Move him away, or put something as heavy beside "
        "him, as with `load 1 water tank to Bernal`." * _is_on_the_pad(view),
    )


_RULES = Expansion(
    WERNERS_STAR,
    orders=(generations.Mature, generations.Parent),
    steps={
        turns.watch_for_the_end: _watch,
        turns.how_near_the_end: lambda context: f"Year {_last_year(context)} is Werner's last.",
        operation.check_operation: wages.check_operation,
        operation.spend_operation: wages.spend_operation,
        purchase.due_for_card: lambda context, price: 0,
        stacks.check_loose: generations.check_loose,
        selection.check_scrapping: _check_scrapping,
        losses.worth: _worth,
        claims.settlers_at: _settlers_at,
        achievements.glory_due: _glory_due,
    },
    goals=(_section,),
)

WERNER = Variant(
    WERNERS_STAR,
    "Solitaire: achieve the future of a terawatt thruster within 36 years, while your crew and "
    "colonists grow old. Colonization with all modules.",
    "V1",
    players=SOLITAIRE,
    brings={"game": "colonization", MODULES.name: "all"},
    needs=tuple(name for name in MODULES.choices if name != "combat"),
    refuses=NOT_ALONE,
    expansions=solitaire(_RULES),
)
