"""A volunteer runs a season from a phone, with no shell and no admin."""

from pbem.games.models import Game
from pbem.leagues.models import League
from pbem.leagues.progress import tend_leagues
from tests.support.archive import play_out
from tests.support.leagues import MODERATOR, email_of, numbered, person

PLAYERS = numbered(4)
ROSTER = "Spring roster;\r\nName;E-Mail\r\n{}\r\n;\r\nJörg;no address\r\n"


class Moderator:
    def __init__(self, site, visitor):
        self.site, self.visitor, self.page = site, visitor, visitor.page

    def press(self, name):
        self.page.get_by_role("button", name=name, exact=True).click()
        self.page.wait_for_load_state()
        self.site.work()

    def follow(self, name):
        self.page.get_by_role("link", name=name).first.click()

    def use(self, tool, reason, **fields):
        form = self.page.locator(f"details#{tool}")
        if form.get_attribute("open") is None:
            form.locator("summary").click()
        for name, value in fields.items():
            form.locator(f'[name="{tool}-{name}"]').fill(str(value))
        form.locator("textarea").fill(reason)
        form.locator("button").click()
        self.page.wait_for_load_state()
        self.site.work()
        assert not self.page.locator(".banner.error, .errorlist").count(), self.text

    @property
    def text(self):
        return self.page.inner_text("main")


def found_and_start(mo, site):
    mo.visitor.open("/leagues/")
    mo.follow("For Bazaar")
    for name, value in {"name": "Cup", "table_size": 2, "rounds": 1, "points": "3 0"}.items():
        mo.page.fill(f'[name="{name}"]', str(value))
    mo.page.check('[name="allows_auto"]')
    mo.press("Found the league")

    mo.follow("Import a roster")
    rows = ROSTER.format("\r\n".join(f"Zoë {n};{email}" for n, email in enumerate(PLAYERS)))
    file = {"name": "roster.csv", "mimeType": "text/csv", "buffer": rows.encode("cp1252")}
    mo.page.set_input_files("#file", file)
    mo.press("Preview")
    assert "Row 8 (Jörg)" in mo.text
    assert mo.visitor.faults() == []
    mo.press("Add 4 players")

    mo.page.fill('[name="last_day"]', "2099-12-31")
    mo.press("Open sign-up")
    for email in PLAYERS:
        site.reply(email, "yes")
    mo.page.reload()
    mo.press("Draw the tables")
    drawn = mo.page.inner_text("#draw")
    mo.page.get_by_text("Swap two players").click()
    mo.page.select_option("#other", index=1)
    mo.press("Swap")
    assert mo.page.inner_text("#draw") != drawn
    assert mo.visitor.faults() == []
    mo.press("Start the season")


def test_the_whole_job(site, visit):
    person(MODERATOR, may_found_leagues=True)
    mo = Moderator(site, visit(MODERATOR))
    found_and_start(mo, site)
    disputed, deserted = Game.objects.order_by("pk")
    first, second = (email_of(seat.account) for seat in disputed.current_seats())

    site.reply(first, "work\nend")
    site.reply(second, 'moderator "My rival looked at my screen."')
    mo.follow("See what needs attention")
    assert "looked at my screen" in mo.text
    mo.follow(str(disputed))
    mo.use("answer", "We will play that turn again.")
    mo.use("rollback", "One player saw too much.", number=0)
    assert "You have 3 coins" in site.last(first).text
    mo.use("pause", "Holidays.", length=3)
    mo.use("pause", "They are back.", length=0)
    assert mo.visitor.faults() == []

    mo.visitor.open(f"/games/{deserted.pk}/rulings/")
    leaver, stayer = (seat.account for seat in deserted.current_seats())
    mo.follow(leaver.name)
    mo.use("withdraw", "Has moved away.")
    for game in (disputed, deserted):
        play_out(site, game)
    tend_leagues()
    mo.visitor.open(f"/games/{disputed.pk}/rulings/")
    mo.use("result", "The screen was looked at twice.", place_0=2, place_1=1)

    season = League.objects.get().latest_season()
    points = {email_of(entrant.account): entrant.points for entrant in season.standings()}
    assert points == {first: 0, second: 3, email_of(leaver): 0, email_of(stayer): 3}
    assert any("looked at twice" in mail.text for mail in site.mails_to(first))
    player = visit(first)
    player.open("/leagues/cup/log/")
    assert all(words in player.text_of("main") for words in ("saw too much", "Has moved away"))
    mo.visitor.open("/leagues/cup/desk/")
    assert "Open season 2" in mo.text
