"""Finds games in the archive. The pages and the API share this form."""

from datetime import UTC, date, datetime, time
from typing import Any

from django import forms
from django.db.models import Exists, OuterRef, Prefetch, Q, QuerySet

from gameengine.core.game import installed_games
from pbem.accounts.models import Account
from pbem.archive.models import Company, Listing
from pbem.archive.variants import played_with
from pbem.games.models import Seat

_ANY = [("", "Any")]
RESULTS = {
    "finished": "Finished",
    "running": "Still running",
    "ended-early": "Ended early",
    "won": "Won by that player or faction",
    "lost": "Lost by that player or faction",
}
_BY_RESULT = {
    "finished": Q(is_finished=True),
    "running": Q(is_finished=False),
    "ended-early": Q(ended_early=True),
    "won": Q(is_finished=True),
    "lost": Q(is_finished=True),
}
# Whoever resigned has not won, however well the bot played on.
WON = Q(rank=1) & ~Q(holder=Seat.Holder.BOT, account__isnull=False)


def listed() -> QuerySet[Listing]:
    """Every list of the archive starts here, so that none can hold a private game."""
    return Listing.objects.filter(is_listed=True, kind__in=list(installed_games()))


def with_players(listings: QuerySet[Listing]) -> QuerySet[Listing]:
    """Newest first, each game with its seats in `table`."""
    seats = Prefetch("game__seats", seats_in_order(), to_attr="table")
    return listings.order_by("-date", "-game").prefetch_related("game", seats)


def seats_in_order() -> QuerySet[Seat]:
    seats = Seat.objects.filter(is_current=True).select_related("account", "faction")
    return seats.defer("desk", "unreported").order_by("number")


class _Pairs(forms.MultipleChoiceField):
    def to_python(self, value: Any) -> list[str]:
        return [pair for pair in super().to_python(value) or [] if pair]

    def valid_value(self, value: str) -> bool:
        return True


class SearchForm(forms.Form):
    game = forms.ChoiceField(required=False)
    player = forms.CharField(required=False, max_length=64)
    faction = forms.CharField(required=False, max_length=100)
    league = forms.CharField(required=False, max_length=64)
    result = forms.ChoiceField(required=False, choices=[*_ANY, *RESULTS.items()])
    company = forms.ChoiceField(label="Played by", required=False, choices=_ANY + Company.choices)
    since = forms.DateField(required=False, widget=forms.DateInput({"type": "date"}))
    until = forms.DateField(required=False, widget=forms.DateInput({"type": "date"}))
    option = _Pairs(required=False)

    def __init__(self, data: Any) -> None:
        super().__init__(data, label_suffix="")
        titles = [(game.id, game.title) for game in installed_games().values()]
        self.fields["game"] = forms.ChoiceField(required=False, choices=_ANY + titles)

    def clean(self) -> None:
        asked = self.cleaned_data
        if asked.get("result") in ("won", "lost") and not self._seat_filter():
            self.add_error("result", "Say who won or lost: give a player or a faction.")
        game_type = installed_games().get(asked.get("game", ""))
        for pair in asked.get("option", []):
            if game_type is None:
                self.add_error("option", "Options belong to a game, so choose a game too.")
                break
            if played_with(game_type, pair) is None:
                self.add_error("option", f"{game_type.title} has no option {pair!r}.")

    def listings(self) -> QuerySet[Listing]:
        if not self.is_valid():
            return listed().none()
        asked = self.cleaned_data
        exact = {"kind": asked["game"], "league": asked["league"], "company": asked["company"]}
        found = listed().filter(**{field: value for field, value in exact.items() if value})
        for pair in asked["option"]:
            found = found.filter(played_with(installed_games()[asked["game"]], pair) or Q())
        if asked["since"]:
            found = found.filter(date__gte=_moment(asked["since"], time.min))
        if asked["until"]:
            found = found.filter(date__lte=_moment(asked["until"], time.max))
        found = found.filter(_BY_RESULT.get(asked["result"], Q()))
        if who := self._seat_filter():
            who &= {"won": WON, "lost": ~WON}.get(asked["result"], Q())
            found = found.filter(
                Exists(Seat.objects.filter(who, is_current=True, game=OuterRef("game")))
            )
        return found

    def _seat_filter(self) -> Q:
        """Player, faction and result all speak of the same seat."""
        asked, who = self.cleaned_data, Q()
        if name := asked.get("player"):
            accounts = Account.objects.filter(name__icontains=name)
            who &= Q(account__in=accounts) | Q(recorded_name__icontains=name)
        if faction := asked.get("faction"):
            who &= Q(faction__name__iexact=faction)
        return who


def _moment(day: date, hour: time) -> datetime:
    return datetime.combine(day, hour, UTC)
