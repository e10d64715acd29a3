"""Rewrites the standard board's CSV files. The same design always gives the same files."""

import csv
from pathlib import Path

from gameengine.games.high_frontier.board import BOARD
from tools.board_builder.design import read_design
from tools.board_builder.layout import Layout
from tools.board_builder.rows import PackWriter


def main() -> None:
    design = read_design((Path(__file__).parent / "design.txt").read_text(encoding="utf-8"))
    layout = Layout(design)
    layout.place_twigs()
    pack = PackWriter(design, layout).pack()
    BOARD.validate(pack)
    for table, sheet in pack.tables.items():
        with (BOARD.folder / f"{table}.csv").open("w", encoding="utf-8", newline="") as file:
            csv.writer(file, lineterminator="\n").writerows([sheet.columns, *sheet.rows])


if __name__ == "__main__":
    main()
