"""The course of the prelude: the bids for the first turn, the turns, and the sites' auctions."""

from gameengine.core.events import EVERYONE
from gameengine.core.seats import who
from gameengine.games.high_frontier import turns
from gameengine.games.high_frontier.board.model import ZONES
from gameengine.games.high_frontier.components.model import Site
from gameengine.games.high_frontier.context import Context, Turn
from gameengine.games.high_frontier.points import GAME_STARTS
from gameengine.games.high_frontier.sites import count_disks, is_unprospected, site_of
from gameengine.games.high_frontier.state import Claim
from gameengine.games.high_frontier.variants.state import Prelude

ALTERNATE_START = "alternate-start"
# The purpose of the die.
FIRST_TURN = "first turn"
_INNER_ZONES = ZONES[: ZONES.index("Ceres") + 1]
_MOST_ROUNDS = 2


def prelude_of(context: Context) -> Prelude | None:
    return next((frame for frame in context.public.frames if isinstance(frame, Prelude)), None)


def the_prelude(context: Context) -> Prelude:
    prelude = prelude_of(context)
    assert prelude is not None
    return prelude


def is_within_reach(site: Site) -> bool:
    return site.zone in _INNER_ZONES and not site.synodic


def open_sites(context: Context) -> list[Site]:
    """The likeliest first."""
    sites = context.rules.components.sites.values()
    found = [site for site in sites if is_within_reach(site) and is_unprospected(context, site.id)]
    return sorted(found, key=lambda site: (-min(site.size, 6), site.size, -site.hydration))


def factories_to_go(context: Context) -> int:
    return turns.factories_to_end.basic(context) - turns.factories_built(context)


@GAME_STARTS.on(ALTERNATE_START, rank=9)
def begin(turn: Turn, seat: int) -> None:
    if seat == 0:
        seats = [*range(turn.progress.players)]
        turn.public.frames.append(Prelude(waiting=seats, rivals=[*seats]))


def ask_for_stakes(turn: Turn, seats: list[int]) -> None:
    the_prelude(turn).waiting = [seat for seat in seats if turn.public.players[seat].water]
    settle_if_all_are_in(turn)


def settle_if_all_are_in(turn: Turn) -> None:
    prelude = the_prelude(turn)
    if prelude.waiting:
        return
    stakes = {seat: turn.private(seat).stake for seat in range(turn.progress.players)}
    for seat in stakes:
        turn.private(seat).stake = 0
    if prelude.site:
        _sell_the_site(turn, prelude, stakes)
    else:
        _settle_the_first_turn(turn, prelude, {seat: stakes[seat] for seat in prelude.rivals})


def _settle_the_first_turn(turn: Turn, prelude: Prelude, stakes: dict[int, int]) -> None:
    for seat, stake in stakes.items():
        turn.public.players[seat].water -= stake
    prelude.rounds += 1
    prelude.rivals = [seat for seat in stakes if stakes[seat] == max(stakes.values())]
    text = f"Paid for the first turn: {', '.join(f'{who(s)} {n}' for s, n in stakes.items())}."
    turn.emit("stakes", text, to=EVERYONE, stakes=[*stakes.values()])
    if len(prelude.rivals) > 1 and prelude.rounds < _MOST_ROUNDS:
        turn.begin_turn(prelude.rivals[0], new_round=False)
        ask_for_stakes(turn, prelude.rivals)
        return
    tied, prelude.rivals = prelude.rivals, []
    winner = tied[turn.dice.roll(FIRST_TURN, len(tied)) - 1] if len(tied) > 1 else tied[0]
    text = f"{who(winner)} begins{', by a roll of the die' * (len(tied) > 1)}."
    turn.emit("first player", text, to=EVERYONE, seat=winner)
    turn.begin_turn(winner, new_round=False)


def _sell_the_site(turn: Turn, prelude: Prelude, stakes: dict[int, int]) -> None:
    """As a sealed auction of a card: the finder wins a tie, and then the seats after theirs."""
    finder, players = turn.progress.seats[0], turn.progress.players
    winner = max(((finder + step) % players for step in range(players)), key=stakes.__getitem__)
    highest, second, *_ = sorted(stakes.values(), reverse=True)
    price = second if winner == finder else min(second + 1, highest)
    site, prelude.site = site_of(turn, prelude.site), ""
    turn.public.players[winner].water -= price
    turn.public.claims[site.id] = Claim(winner, factory=True)
    text = f"{who(winner)} wins {site.name} with a factory, for {price} WT."
    turn.emit("industrialized", text, to=EVERYONE, seat=winner, site=site.id, price=price)
    count_disks(turn, winner)
    pass_the_turn(turn)


def pass_the_turn(turn: Turn) -> None:
    following = (turn.progress.seats[0] + 1) % turn.progress.players
    if factories_to_go(turn) and open_sites(turn):
        turn.begin_turn(following, new_round=False)
        return
    turn.public.frames.remove(the_prelude(turn))
    turn.public.first_player = following
    text = f"The prelude is over, and {who(following)} is the first player."
    turn.emit("first player", text, to=EVERYONE, seat=following)
    turns.begin_turn(turn, following, new_year=False)
