import pytest

from gameengine.core.packs import Pack, PackError, Sheet
from gameengine.games.alien_frontiers import GAME
from gameengine.games.alien_frontiers.components import COMPONENTS
from tests.support.playing import Play


def edited(table, index, row):
    """The standard pack with one row replaced, or removed if `row` is None."""
    pack = COMPONENTS.standard()
    rows = list(pack.tables[table].rows)
    rows[index : index + 1] = [row.split(",")] if row else []
    return Pack(pack.version, pack.tables | {table: Sheet(pack.tables[table].columns, rows)})


@pytest.mark.parametrize(
    ("table", "index", "row", "message"),
    [
        ("docks", 0, "solar,2,9,test", "docks.csv, row 2: solar needs .* at most 8"),
        ("docks", 6, "market,2,3,test", "row 8: market needs a multiple of 2"),
        ("docks", 0, None, "a row for .*solar.* is missing"),
        ("tech", 0, "alien-village,1,0,1,test", "row 2: the game has no use for 'alien-village'"),
        ("tech", 1, "alien-city,1,0,1,test", "row 3: 'alien-city' is listed twice"),
        ("prices", 0, "constructor,0,-1,test", "row 2: column ore holds '-1'"),
        ("colonies", 0, "2,0,8,test", "column colonies"),
        ("seats", 0, "1,0,0,", "source"),
    ],
)
def test_a_bad_pack_is_refused_with_its_row(table, index, row, message):
    with pytest.raises(PackError, match=message):
        COMPONENTS.validate(edited(table, index, row))


def test_a_corrected_figure_changes_the_game():
    game = Play(GAME, packs={"components": edited("prices", 0, "constructor,1,2,test")})
    assert "land a colony for 1 fuel and 2 ore" in game.chairs[0].report()


@pytest.mark.parametrize(
    ("table", "row", "message"),
    [
        ("asteroids", "abandoned-ship,,1,N N N N,true,0,0,0,0,0,0,0,test", "row 2: column claim"),
        ("belt", "1,1 7,3,3,3,3,test", "row 2: column navigation"),
        ("agendas", "convoy,1,moonbase,test", "row 2: column needs holds the unknown 'moonbase'"),
        ("more_tech", "astrogation-servo,promos,,2,2,0,test", "row 2: column copies"),
    ],
)
def test_a_bad_expansion_figure_is_refused_with_its_row(table, row, message):
    with pytest.raises(PackError, match=message):
        COMPONENTS.validate(edited(table, 0, row))


@pytest.mark.parametrize(
    ("expansions", "cards"), [("none", 22), ("all", 64), ("faction-tech", 32), ("pack-7", 24)]
)
def test_the_deck_holds_the_chosen_cards_that_have_a_use(expansions, cards):
    assert len(GAME.ruleset(2, {"expansions": expansions}).components.deck) == cards
