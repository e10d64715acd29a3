"""Picking orders by taps, and the forms that every order gets."""

import pytest

from gameengine.core.forms import Control, fields_of, kinds_with_forms, line_from
from gameengine.core.game import installed_games
from gameengine.core.orders import Order
from gameengine.core.picking import Choice, after_tap, choices_of, settled, values_by_field
from gameengine.core.preview import preview
from gameengine.core.seats import Names
from gameengine.drawing.scene import Target
from gameengine.drawing.svg import marks_of
from tests.support import bazaar
from tests.support.playing import Play

CHOICES = [
    Choice(Order, " ".join(("dock", *values)), values)
    for values in (("3", "Solar"), ("3", "3", "Solar"), ("5", "Solar"), ("3", "3", "Shipyard"))
] + [Choice(Order, "colony Lem", ("Lem",)), Choice(Order, "use Pod on 2", ("Pod", "2"))]


@pytest.mark.parametrize(
    ("taps", "picks", "order"),
    [
        ("3", "3", None),
        ("3 Solar", "3 Solar", "dock 3 Solar"),
        ("Solar 5", "Solar 5", "dock 5 Solar"),
        ("3 Shipyard", "3 Shipyard", "dock 3 3 Shipyard"),
        ("3 3 Solar", "3 3 Solar", "dock 3 3 Solar"),
        ("3 5", "5", None),
        ("5 5", "", None),
        ("2", "2", None),
        ("3 Lem", "Lem", "colony Lem"),
    ],
)
def test_taps_settle_on_the_order_that_names_them(taps, picks, order):
    picked = []
    for tap in taps.split():
        picked = after_tap(CHOICES, picked, tap)

    assert picked == picks.split()
    assert getattr(settled(CHOICES, picked), "text", None) == order


def views(game):
    play = Play(game, game.players[-1])
    for _ in range(25):
        if pending := play.table.match.pending():
            yield play.table.match.view(pending[0].seat)
            play.table.play_bot(pending[0].seat)


@pytest.mark.parametrize("game", installed_games().values(), ids=installed_games())
def test_a_form_filled_with_a_choice_writes_that_choice(game):
    filled = 0
    for view in views(game):
        book, marks = view.rules.book, Names.anonymous(view.progress.players).handles
        fields = {kind: fields_of(kind, view) for kind in kinds_with_forms(view)}
        for order in view.rules.choices(view):
            values = values_by_field(order, book.lexicon)
            slots = {blank.name: blank.slot for blank in order.patterns[0].blanks()}
            answers = {}
            for field in (f for f in fields.get(type(order), ()) if f.name in values):
                value = getattr(order, field.name)
                if field.control is Control.NUMBER:
                    answers[field.name] = [str(value)]
                elif field.control in (Control.ONE_OF, Control.SOME_OF):
                    assert set(values[field.name]) <= {*field.likely, *field.others}
                    answers[field.name] = values[field.name]
                else:
                    answers[field.name] = [slots[field.name].write(value, book.lexicon)]
            assert book.read(line_from(type(order), answers), marks) == order
            filled += bool(answers)
    assert filled > 20


def test_each_die_and_facility_on_offer_can_be_tapped():
    for view in views(installed_games()["alien-frontiers"]):
        (picture,) = view.rules.pictures(view, Names.anonymous(view.progress.players))
        marked = {mark.words for mark in marks_of(picture.scene) if isinstance(mark, Target)}
        docking = [choice for choice in choices_of(view) if choice.verb == "dock"]
        assert {word for choice in docking for word in choice.values} <= marked


def test_a_preview_is_the_same_whatever_the_dice_hold():
    def shown(seed):
        table = Play(bazaar.GAME, seed=seed).table
        found = preview(table, 0, ["work", "auction up to 1", "end"])
        assert table.match.state.public.coins == [3, 3]
        return found.view.public, found.entries, found.stops_at

    assert shown("one") == shown("another")
    assert shown("one")[0].coins == [4, 3]
