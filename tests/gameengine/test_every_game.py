"""Properties that hold for any registered game, over seeded games of random and real bots."""

import os
import random

import pytest

from gameengine.core.bots import random_bot
from gameengine.core.decisions import TURN
from gameengine.core.desk import Desk
from gameengine.core.dice import Dice
from gameengine.core.game import installed_games
from gameengine.core.match import Match
from gameengine.core.orders import ANY_TIME
from gameengine.core.refusals import Refusal
from gameengine.core.report import Briefing, write_receipt, write_report
from gameengine.core.ruleset import is_legal
from gameengine.core.seats import Names
from gameengine.core.setups import covering_setups, rulesets_with_every_order
from gameengine.core.simulate import simulate
from gameengine.core.table import Table
from tests.support import bazaar
from tests.support.playing import NAMES

GAMES = {**installed_games(), "bazaar": bazaar.GAME}
# `EVERY_GAME_SCALE=5 pytest tests/gameengine/test_every_game.py` is the long form.
SCALE = int(os.environ.get("EVERY_GAME_SCALE", 1))
ROUNDS, POSITIONS = 10 * SCALE, 8 * SCALE


def setups():
    for game in GAMES.values():
        yield game.id, game.fewest_players(), {}
        yield game.id, game.players[-1], {}
        yield from ((game.id, *setup) for setup in covering_setups(game))


def name_of(setup):
    game_id, players, options = setup
    return " ".join([game_id, str(players), *map("=".join, options.items())])


@pytest.fixture(scope="module", params=list(setups()), ids=name_of)
def played(request):
    """The rules, the match after each message, and how it went."""
    game_id, players, options = request.param
    rules = GAMES[game_id].ruleset(players, options)
    bots = [rules.bot if seat % 2 else random_bot for seat in range(players)]
    stored = []
    # A solitaire game can be lost in its first turn, which leaves too few positions.
    for seed in ("properties", "second try", "third try"):
        outcome = simulate(
            rules, bots, seed, ROUNDS, lambda table: stored.append(table.match.store())
        )
        if len(stored) >= POSITIONS or outcome.refused:
            break
    return rules, stored, outcome


@pytest.fixture
def positions(played):
    rules, stored, _ = played
    sample = random.Random(0).sample(stored, min(POSITIONS, len(stored)))
    return [Match.load(rules, snapshot, "properties") for snapshot in sample]


def some(items, most):
    items = list(items)
    return random.Random(len(items)).sample(items, min(most, len(items)))


def test_no_bot_sends_a_message_that_is_refused(played):
    assert played[2].refused == 0


def test_state_survives_storing_at_every_step(played):
    rules, stored, _ = played
    for snapshot in stored:
        assert Match.load(rules, snapshot, "properties").store() == snapshot


def test_offered_orders_are_accepted_as_text_and_play_the_same_after_storing(positions):
    tried = 0
    for match in positions:
        names = Names.of(NAMES[: match.players])
        for seat in {decision.seat for decision in match.pending()}:
            for order in some(match.rules.choices(match.view(seat)), 8):
                text = names.in_order(match.rules.book.write(order))
                assert match.rules.book.read(text, names.handles) == order, text
                table = Table(match.copy(), names=names)
                assert table.receive(seat, [text]).refused is None, text
                match.rules.check_invariants(table.match.state)
                assert Match.load(match.rules, table.match.store(), "").state == table.match.state
                tried += 1
    assert tried > len(positions)


def test_refused_orders_change_nothing(positions):
    rules = positions[0].rules
    pool = {
        o for m in positions for d in m.pending() for o in some(rules.choices(m.view(d.seat)), 9)
    }
    pool = sorted(pool, key=rules.book.write)
    refused = 0
    for match in positions:
        for seat in range(match.players):
            for order in some(pool, 40):
                trial = match.copy()
                try:
                    trial.apply(seat, order)
                except Refusal:
                    refused += 1
                    assert trial.store() == match.store()
                else:
                    rules.check_invariants(trial.state)
    assert refused > len(positions)


def test_defaults_close_every_decision(positions):
    for match in positions:
        for decision in match.pending():
            table = Table(match.copy())
            table.play_out(decision.seat, "time ran out", use_bot=False)
            windows = map(table.match.window, table.match.decisions(decision.seat))
            assert match.window(decision) not in windows


def test_a_question_with_one_answer_is_never_asked(played):
    rules, stored, _ = played
    for snapshot in stored:
        match = Match.load(rules, snapshot, "properties")
        for decision in match.pending():
            if decision.kind != TURN and not decision.quick:
                choices = rules.choices(match.view(decision.seat))
                assert len([o for o in choices if ANY_TIME not in o.answers]) > 1, decision


def everything_told(match, seat, desks):
    """All that one reader can get out of a position without a reveal."""
    rules, view = match.rules, match.view(seat)
    names = Names.of(NAMES[: match.players])
    pictures = rules.pictures(view, names)
    told = [view.public, view.private, pictures, write_report(view, names, Briefing(), pictures)]
    if seat is not None:
        orders = [order for kind in rules.open_kinds(view) for order in kind.candidates(view)]
        for order in some(orders, 4):
            lines = [rules.book.write(order), "end"]
            lines = [*lines, "check"] if is_legal(order, view) else lines
            told.append(write_receipt(Table(match.copy(), desks(), names).receive(seat, lines)))
    return told


def test_nothing_that_a_reader_is_told_depends_on_a_secret(positions):
    changed = 0
    for number, match in enumerate(positions[::2]):
        deciders = [decision.seat for decision in match.pending()]
        for seat in (None, *deciders[:1], number % match.players):
            other = Match.imagine(match.view(seat), Dice(f"another world {number}"))
            match.rules.reshuffle(other.state, other.dice)
            changed += other.state != match.state

            def desks(match=match):
                return [Desk() for _ in range(match.players)]

            assert everything_told(other, seat, desks) == everything_told(match, seat, desks)
    assert changed


def test_reshuffling_keeps_every_view_and_every_piece(positions):
    for match in positions:
        twin = match.copy()
        match.rules.reshuffle(twin.state, Dice("afresh"))
        match.rules.check_invariants(twin.state)
        assert (twin.state.public, twin.state.private) == (match.state.public, match.state.private)


@pytest.mark.parametrize("game", installed_games().values(), ids=lambda game: game.id)
def test_every_order_has_help_and_an_example_that_reads(game):
    marks = Names.anonymous(game.players[-1]).handles
    for rules in rulesets_with_every_order(game):
        for kind in rules.book.kinds:
            assert not kind.__doc__.startswith(f"{kind.__name__}("), f"{kind} has no docstring"
            assert isinstance(rules.book.read(kind.example, marks), kind), kind
        for topic in rules.topics.values():
            for example in topic.examples:
                assert topic.kind in rules.book.read(example, marks).answers


def test_a_picture_shows_the_position_in_which_it_was_asked_for(positions):
    match = positions[0].copy()
    seat, names = match.pending()[0].seat, Names.of(NAMES[: match.players])
    early, late = (match.rules.pictures(match.view(seat), names) for _ in range(2))
    scenes = [picture.scene for picture in early]

    Table(match).play_out(seat, "time ran out", use_bot=False)

    assert [picture.scene for picture in late] == scenes
