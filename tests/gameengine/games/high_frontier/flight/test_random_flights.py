"""Odd rockets and odd orders on the standard board: each gets an answer, and nothing breaks."""

import random
import re

from tests.support.flight import Mission, seeds

CARDS = ["crew", "mass driver", "photon kite sail", "hall effect", "dumbo", "neutral beam"]
CARDS += ["electroforming", "fluidized bed", "in-situ leaching", "kuck mosquito"]
OTHER_LINES = ["end", "end", "fly", "pay", "roll", "roll", "halt", "stop trip", "jettison fuel"]


def near(board, rng, space, hops):
    for _ in range(hops):
        space = rng.choice(board.neighbours(space))
    return space


def random_line(mission, rng, cards):
    board, craft = mission.board, rng.choice(["rocket", "rocket", "freighter"])
    stack = mission.player.stacks.get(craft)
    if stack is None or rng.random() < 0.4:
        return rng.choice([*OTHER_LINES, f"unload {rng.choice(cards)}", "sites in 2 years"])
    via = near(board, rng, stack.space, rng.randint(0, 3))
    to = board[near(board, rng, via, rng.randint(1, 9))].name
    limits = [f"via {board[via].name}", f"in {rng.randint(1, 4)} years", "with 1 hazard"]
    if rng.random() < 0.2:
        return " ".join([f"route {craft} to {to}", *rng.sample(limits, 1)])
    drop = f"dropping {rng.choice(cards)} at {board[via].name}"
    options = [*limits, f"using {rng.choice(cards)}", "dumping fuel", "and roll", drop]
    return " ".join([f"move {craft} to {to}", *rng.sample(options, rng.randint(0, 2))])


def test_random_flights_keep_the_game_whole():
    flown = 0
    for seed in seeds(5):
        rng, board = random.Random(seed), Mission(None).board
        site = rng.choice(board.sites).id
        at = near(board, rng, site, rng.randint(0, 3))
        at, cards = site if board[at].is_lander else at, rng.sample(CARDS, rng.randint(1, 4))
        fuel = {"tanks": rng.randint(0, 15), "grade": rng.choice(["water", "water", "dirt"])}
        setup = {"freighter": "electric sail", "factories": [site], "water": 20}
        mission = Mission(None, ", ".join(cards), at=at, **setup, **fuel)
        for _ in range(20):
            reply = mission.send(random_line(mission, rng, cards))
            if refused := reply.receipt.refused:
                for offered in re.findall(r"^- .*`(move [^`]+)`", refused.refusal.reason, re.M):
                    reply = mission.send(f"check\n{offered}")
                    assert reply.accepted, reply.text
            flown += any(e.kind == "moved" for entry in reply.entries for e in entry.events)
            mission.play.rules.check_invariants(mission.play.state)
            assert mission.play.rules.position(mission.ada.view())
            if mission.ben.decisions():
                mission.others_pass()
        assert mission.ada.report()
        mission.time_out()
        assert not mission.ada.decisions()
    assert flown > 3
