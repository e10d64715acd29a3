"""A second voyage: on from a colony (C7f), or anew from home with the old chits (J1d)."""

from msgspec import Struct

from gameengine.core.handover import Handover
from gameengine.core.packs import Pack, PackError, Sheet
from gameengine.core.ruleset import Module
from gameengine.games.interstellar.catalogue import IDEOLOGIES, MEDALLIONS, SHAPES
from gameengine.games.interstellar.components import Components
from gameengine.games.interstellar.rules import ending, scoring, setup
from gameengine.games.interstellar.state import GameTurn, GameView

GAME_ID = "interstellar"
HOME, HEIRLOOMS = "home", "heirlooms"


class _Home(Struct, frozen=True):
    star: str


class _Heirloom(Struct, frozen=True):
    ideology: str
    # An Augmentation's shape, a Domesticated Goo's shape, or a Medallion.
    augmentation: str = ""
    goo: str = ""
    medallion: str = ""


def handovers(view: GameView) -> list[Handover]:
    board, name = view.public, view.rules.name
    seats = list(range(view.progress.players))

    def voyage(key: str, title: str, star: str, heirlooms: list[list[str]]) -> Handover:
        columns = list(_Heirloom.__struct_fields__)
        tables = {HOME: Sheet(["star"], [[star]]), HEIRLOOMS: Sheet(columns, heirlooms)}
        return Handover(key, title, GAME_ID, {}, seats, Pack(1, tables))

    colonies = board.colonies if scoring.has_survived(view) else []
    stars = dict.fromkeys(name.planet_by_id[planet].site.star for planet in colonies)
    found = [voyage(f"leapfrog-{s}", f"Build a new Exodus at {name(s)}", s, []) for s in stars]
    if board.ending == ending.RETURNED:
        rows = [
            row
            for ideology, playmat in board.playmats.items()
            for row in (
                *([ideology, shape, "", ""] for shape in playmat.augmentations),
                *([ideology, "", shape, ""] for shape in playmat.goo),
                *([ideology, "", "", medallion] for medallion in playmat.medallions),
            )
        ]
        found.append(voyage("restart", "Set out again with a new crew", board.home, rows))
    return found


def sequel(tables: Pack, parts: Components) -> Module:
    homes = [row.star for _, row in tables.read(HOME, _Home)]
    if len(homes) != 1 or homes[0] not in parts.map.stars:
        raise PackError(HOME, None, "it needs one row, with a star of this game's map.")
    heirlooms = tables.read(HEIRLOOMS, _Heirloom)
    for number, row in heirlooms:
        is_known = {row.augmentation, row.goo} <= {"", *SHAPES} and row.medallion in (
            "",
            *MEDALLIONS,
        )
        if row.ideology not in IDEOLOGIES or not is_known:
            raise PackError(HEIRLOOMS, number, "the game has no such Ideology or piece.")

    def seat_the_players(turn: GameTurn) -> None:
        board = turn.public
        board.home = homes[0]
        for _, row in heirlooms:
            playmat = board.playmats[row.ideology]
            playmat.augmentations += filter(None, [row.augmentation])
            playmat.goo += filter(None, [row.goo])
            playmat.medallions += filter(None, [row.medallion])
            if row.medallion and not MEDALLIONS[row.medallion].moves:
                board.firsts.append(row.medallion)
        setup.seat_the_players.basic(turn)

    return Module("sequel", steps={setup.seat_the_players: seat_the_players})
