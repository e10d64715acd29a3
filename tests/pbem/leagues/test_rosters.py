import csv
import io

import openpyxl
import pytest

from pbem.leagues.roster_files import Row, read_roster
from pbem.leagues.rosters import import_roster, standings_csv
from pbem.leagues.signups import leave
from pbem.problems import Problem
from tests.support.leagues import Club, email_of, person
from tests.support.site import ADA, BEN

PEOPLE = [(ADA, "Adä, the first", 1), (BEN, "Ben", 0)]


def workbook(*sheets):
    book, output = openpyxl.Workbook(), io.BytesIO()
    for rows in sheets:
        sheet = book.create_sheet()
        for row in rows:
            sheet.append(row)
    book.save(output)
    return output.getvalue()


@pytest.mark.parametrize(
    "data",
    [
        f'email,name,division\n{ADA},"Adä, the first",1\n{BEN},Ben,\n'.encode(),
        b"Cup 2027;;\r\n;;\r\nName;E-Mail;Div.\r\n"
        + f"Adä, the first;{ADA};1,0\r\n;;\r\nBen;{BEN}".encode("cp1252"),
        f"Division\tPlayer\tEmail address\r1\tAdä, the first\t {ADA.upper()} \r\tBen\t{BEN}".encode(
            "utf-16"
        ),
        f'sep=;\nmail;tier\n"Adä, the first <{ADA}>";1\nBen <{BEN}>\n'.encode("utf-8-sig"),
        workbook(
            [["Notes"]],
            [
                [],
                [None, "Our cup"],
                [None, "Name", "Email", "Division", "Paid"],
                [None, "Adä, the first", f"mailto:{ADA}", 1.0, True],
                [],
                [None, "Ben", BEN],
            ],
        ),
    ],
)
def test_a_roster_as_people_save_it(data):
    assert [(row.email, row.name, row.division) for row in read_roster(data)] == PEOPLE


def test_a_bare_list():
    assert read_roster(f"Who plays\n{ADA}\n\n{BEN}".encode()) == [Row(2, ADA), Row(4, BEN)]
    assert read_roster(f"1;Ada;{ADA}".encode()) == [Row(1, ADA, "Ada")]


def test_each_bad_row_is_named():
    rows = [["Title"], [], ["email", "name", "division"], [ADA], ["ben@"], [None, "Cleo"]]
    rows += [[ADA], [BEN, "B" * 30], [BEN, "Ben", "top"]]

    assert [(row.number, row.fault) for row in read_roster(workbook(rows))] == [
        (4, ""),
        (5, "'ben@' is not an email address."),
        (6, "It has no address."),
        (7, "Row 4 has the same address."),
        (8, "A name has 1 to 24 characters."),
        (9, "A division is a number from 1 up, not 'top'."),
    ]


@pytest.mark.parametrize(
    ("data", "told"),
    [
        (b"", "no email address"),
        (b"name\nAda", "no email address"),
        (workbook([[ADA]])[:300], "damaged"),
        (b"\xd0\xcf\x11\xe0" + bytes(600), "damaged"),
        (f"{ADA}\n".encode() * 2001, "2,000 rows"),
    ],
    ids=range(5),
)
def test_a_bad_file_names_its_cause(data, told):
    with pytest.raises(Problem, match=told):
        read_roster(data)


def test_an_import_asks_each_newcomer_once_and_renames_nobody(site):
    club = Club(site, 2)
    known, gone = club.players
    leave(gone, club.league)
    rows = [Row(1, ADA, "Countess"), Row(2, email_of(known), "Other"), Row(3, email_of(gone))]

    assert (import_roster(club.league, rows), import_roster(club.league, rows)) == (1, 0)
    site.work()

    assert [mail.to for mail in site.mails] == [ADA]
    assert [str(member) for member in club.league.members.order_by("pk")] == [
        "Paa",
        "Pab",
        "Countess",
    ]


def test_names_stay_text_in_the_standings(site, no_pictures):
    club = Club(site, 6, rounds=1)
    names = ["=1+1", "@x", "007", "Mar 3", "TRUE", 'Zoë "Z", jr']
    for account, name in zip(club.players, names, strict=True):
        person(email_of(account), name=name)
    club.start()

    rows = csv.DictReader(io.StringIO(standings_csv(club.season).decode("utf-8-sig")))

    assert {row["name"] for row in rows} == {*(f"'{name}" for name in names[:5]), names[5]}
