"""Puts a roster's people on a league's list, and writes standings for a spreadsheet."""

import csv
import io
from collections.abc import Sequence

from django.db import transaction

from pbem.accounts.people import address_for
from pbem.leagues.models import Entrant, League, Season
from pbem.leagues.roster_files import Row
from pbem.leagues.signups import ask_to_confirm


@transaction.atomic
def import_roster(league: League, rows: Sequence[Row]) -> int:
    """Nobody plays until they confirm, and nobody who has left is asked. Counts the new ones."""
    added = []
    for row in rows:
        account = address_for(row.email, name_if_new=row.name).account
        defaults = {"first_division": row.division}
        if league.members.get_or_create(account=account, defaults=defaults)[1]:
            added.append(account)
    season = league.latest_season()
    if season and season.status != Season.Status.FINISHED:
        season.lock()
        ask_to_confirm(season, [account for account in added if not account.is_banned])
    return len(added)


def standings_csv(season: Season) -> bytes:
    output = io.StringIO()
    writer = csv.writer(output)
    writer.writerow(["division", "place", "name", "points", "games", "wins", "withdrawn"])
    for entrant in season.standings():
        figures = f"{round(entrant.points, 2):g}", entrant.games, entrant.wins
        withdrawn = "yes" if entrant.status == Entrant.Status.WITHDRAWN else "no"
        name = _as_text(entrant.account.name)
        writer.writerow([entrant.division, entrant.place, name, *figures, withdrawn])
    # Excel needs the byte order mark to read UTF-8.
    return output.getvalue().encode("utf-8-sig")


def _as_text(name: str) -> str:
    """A spreadsheet could take these for a formula, a number, a date or a truth value."""
    is_plain = name[:1].isalpha() and name.lower() not in ("true", "false")
    return name if is_plain and not any(map(str.isdigit, name)) else f"'{name}"
