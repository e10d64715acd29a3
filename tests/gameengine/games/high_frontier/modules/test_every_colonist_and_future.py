from importlib import import_module
from pathlib import Path

from gameengine.games.high_frontier.modules.endgame.progress import FUTURES
from tests.support.colonists import colony_game, covered


def covered_in(folder):
    package = f"tests.gameengine.games.high_frontier.modules.{folder}"
    files = (Path(__file__).parent / folder).glob("test_*.py")
    return covered(*(import_module(f"{package}.{file.stem}") for file in files))


def test_every_colonists_ability_has_a_test():
    faces = colony_game().rules.components.faces.values()
    able = {face.id for face in faces if face.deck == "colonist" and face.ability}
    # Their ability is the epic hazard of their future.
    by_future = covered_in("endgame") & {"group-mind-immortalists"}
    assert able == covered_in("colonist") | covered_in("combat") | by_future


def test_every_future_has_rules_and_a_test():
    faces = colony_game().rules.components.faces.values()
    assert {face.id for face in faces if face.future} == set(FUTURES) == covered_in("endgame")
