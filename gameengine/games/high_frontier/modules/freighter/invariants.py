"""What no order may break about a player's cubes."""

from gameengine.games.high_frontier.cards import face_of
from gameengine.games.high_frontier.context import View
from gameengine.games.high_frontier.modules.freighter import cubes
from gameengine.games.high_frontier.modules.freighter.docking import is_under_way
from gameengine.games.high_frontier.sites import factories_of
from gameengine.games.high_frontier.stacks import cargo_mass, cargo_of
from gameengine.games.high_frontier.state import FREIGHTER


def check_invariants(view: View) -> None:
    for seat in range(view.progress.players):
        stack, card = cubes.freighter_of(view, seat), cubes.freighter_card(view, seat)
        if stack and is_under_way(view, stack):
            continue
        in_play = [f for f in cargo_of(view, seat) if face_of(view, f).deck == FREIGHTER]
        assert in_play == ([card.id] if card else []), "a Freighter card is outside its stack"
        assert (stack is None) == (card is None), "a freighter has no card"
        if stack and card:
            assert cargo_mass(view, stack) - card.mass <= card.load_limit, (
                "a freighter is overloaded"
            )
        _check_small_cubes(view, seat)


def _check_small_cubes(view: View, seat: int) -> None:
    loose, docked = cubes.loose_cubes(view, seat), cubes.docked(view, seat)
    is_mobile = cubes.has_mobile_factories(view, seat)
    assert is_mobile or not loose, "a cube is loose without a promoted freighter"
    assert sorted(docked.values()) == factories_of(view, seat) * is_mobile, "a factory has no cube"
    assert not any(cube.id in docked or cube.cargo or cube.tanks for cube in loose), "a small cube"
    for cube in cubes.cubes_of(view, seat).values():
        assert docked.get(cube.id, cube.space) == cube.space, "a factory has left its site"
        tower = cubes.tower_of(view, cube)
        assert not tower or (tower.space == cube.space and cube.id not in docked), "a tow has torn"
