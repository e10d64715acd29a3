"""No politics or events (V12): one policy for the whole game, and one election at its end."""

from gameengine.core.decisions import Decision
from gameengine.core.events import EVERYONE
from gameengine.core.options import Option
from gameengine.core.rulepoints import Step
from gameengine.games.high_frontier import turns
from gameengine.games.high_frontier.colonization import (
    campaigning,
    elections,
    events,
    politics,
    report,
)
from gameengine.games.high_frontier.colonization.antitrust import Antitrust
from gameengine.games.high_frontier.colonization.points import ELECTION, ELECTION_WON
from gameengine.games.high_frontier.colonization.policies import IN_POWER_VP
from gameengine.games.high_frontier.colonization.state import Election
from gameengine.games.high_frontier.components.model import Polity
from gameengine.games.high_frontier.context import Context, Turn, View
from gameengine.games.high_frontier.expansion import Expansion, Interrupt
from gameengine.games.high_frontier.modules.endgame import ending
from gameengine.games.high_frontier.modules.endgame.state import Finale
from gameengine.games.high_frontier.modules.support.operations import supports_with
from gameengine.games.high_frontier.points import GAME_STARTS, INCOME
from gameengine.games.high_frontier.variants.variant import OptionalRule, Options

_NAME = "fixed-politics"
_ROLLED, _CENTRIST = "rolled", "centrist"
# The purpose of the die, and what its faces mean.
POLICY_ROLL = "policy"
_BY_ROLL = (
    politics.CAPITALISM,
    politics.PALEOCONSERVATISM,
    politics.NATIONALISM,
    politics.PRESS_GANGS,
    politics.EGALITARIANISM,
    politics.ANTI_NUKE,
)
_POLICIES = {
    policy.lower().replace(" ", "-"): policy
    for policy in (*_BY_ROLL, politics.ANARCHY, politics.WAR)
}
_MILDER = {
    politics.PALEOCONSERVATISM: "research comes with no supports",
    politics.NATIONALISM: "income is 1 WT",
}


@Step
def _agreed(context: Context) -> str:
    """The option's value."""
    return _ROLLED


@GAME_STARTS.on(_NAME)
def settle_the_policy(turn: Turn, seat: int) -> None:
    if seat:
        return
    roll = turn.dice.roll(POLICY_ROLL) if _agreed(turn) == _ROLLED else 0
    policy = _BY_ROLL[roll - 1] if roll else _POLICIES.get(_agreed(turn))
    spots = turn.rules.components.government.values()
    named = (spot.name for spot in spots if politics.policy_of(spot) == policy)
    turn.public.colonization.politics = next(named, "")
    spot = politics.polity(turn)
    text = f"The politics are {spot.name}{f' (rolled {roll})' * bool(roll)}: {_text(turn, spot)}."
    turn.emit("politics", text, to=EVERYONE, spot=spot.name)


def _text(context: Context, spot: Polity) -> str:
    return _MILDER.get(politics.policy_of(spot)) or politics.effect_of(spot)


def _binds(context: Context, seat: int, policy: str) -> bool:
    """Two policies lose their usual effects to the ones below."""
    return policy not in _MILDER and politics.binds.basic(context, seat, policy)


@INCOME.on(_NAME)
def halve_income(view: View, seat: int, income: int) -> int:
    return 1 if politics.binds.basic(view, seat, politics.NATIONALISM) else income


def _supports_with(context: Context, card: str) -> list[str]:
    """The card is in its buyer's hand, or else on offer to the seat whose turn it is."""
    hands = enumerate(player.hand for player in context.public.players)
    seat = next((seat for seat, hand in hands if card in hand), context.progress.seats[0])
    if politics.binds.basic(context, seat, politics.PALEOCONSERVATISM):
        return []
    return supports_with.basic(context, card)


def _ruler_of(context: Context, spot: str) -> int | None:
    return politics.ruler_of.basic(context, spot) if context.public.variant.has_ruler else None


def _own_spot(turn: Turn, seat: int) -> str:
    spots = (politics.polity(turn).name, *turn.rules.components.government)
    return next((spot for spot in spots if politics.ruler_of.basic(turn, spot) == seat), spots[0])


@ELECTION_WON.on(_NAME)
def take_power(turn: Turn, seat: int, votes: list[int]) -> None:
    turn.public.variant.has_ruler = True


def _ask(view: View, election: Election) -> list[Decision]:
    return [
        Decision(
            seat,
            ELECTION,
            f"The last election: its winner gets {IN_POWER_VP} VP, and after a tie nobody does. "
            f"You have {view.public.players[seat].water} WT, and every bid is paid. Send your "
            "secret bid, as in `campaign 3`, or `abstain`. `politics` shows the colonists' votes.",
            election.key,
            quick=True,
        )
        for seat in election.waiting
    ]


def _expansions(options: Options, players: int) -> list[Expansion]:
    expansion = Expansion(
        _NAME,
        drops=(campaigning.Activism, Antitrust),
        steps={
            _agreed: lambda context: options[_NAME],
            events.has_events: lambda context: False,
            politics.ruler_of: _ruler_of,
            politics.binds: _binds,
            report.policy_text: _text,
            supports_with: _supports_with,
            elections.spot_sought: _own_spot,
            turns.end_game: ending.hold_the_last_election,
        },
        interrupts={Election: Interrupt(_ask, campaigning.VOTING.default)},
        sequels={Finale: ending.close_the_game},
    )
    return [expansion]


_FIXED = "No events, nobody in power, and just one election, at the end."
_CHOICES = {
    "off": "Colonization has its events and elections.",
    _ROLLED: f"{_FIXED} A die picks the policy for the whole game.",
    _CENTRIST: f"{_FIXED} No policy is ever in force.",
    **{value: f"{_FIXED} The policy is always {policy}." for value, policy in _POLICIES.items()},
}

NO_POLITICS = OptionalRule(
    Option(
        _NAME,
        "No politics or events",
        _CHOICES,
        brings={value: {"game": "colonization"} for value in [*_CHOICES][1:]},
    ),
    _expansions,
)
