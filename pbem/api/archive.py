"""The archive: search, statistics, players, records, and playing on."""

from typing import Any

from django.http import Http404, HttpResponse
from django.shortcuts import get_object_or_404
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework import exceptions, serializers
from rest_framework.request import Request
from rest_framework.response import Response

from gameengine.core.game import installed_games
from pbem.accounts.models import Account
from pbem.api.base import ApiView, CostlyThrottle, Throttle, read
from pbem.api.games import AccountSerializer, GameSerializer, game_response
from pbem.api.idempotency import KEY_HEADER, once
from pbem.archive.models import Company, Listing
from pbem.archive.playing_on import play_on
from pbem.archive.replay import Moment, open_game
from pbem.archive.search import RESULTS, SearchForm, with_players
from pbem.archive.statistics import form_of, statistics_of
from pbem.archive.views.browsing import games_of
from pbem.archive.views.replaying import record_file

_FILTERS = [
    OpenApiParameter("game", description="A kind's id."),
    OpenApiParameter("option", many=True, description="`name=value`. It needs `game`."),
    OpenApiParameter("player", description="Any part of a name."),
    OpenApiParameter("faction"),
    OpenApiParameter("league"),
    OpenApiParameter("result", enum=list(RESULTS), description="`won`: by that player or faction."),
    OpenApiParameter("company", enum=Company.values),
    OpenApiParameter("since", OpenApiTypes.DATE),
    OpenApiParameter("until", OpenApiTypes.DATE),
]


class ListingSerializer(serializers.Serializer[Listing]):
    game = GameSerializer()
    company = serializers.ChoiceField(Company.choices)
    rounds = serializers.IntegerField()
    date = serializers.DateTimeField(help_text="When it ended or, while it runs, when it began.")


class GroupSerializer(serializers.Serializer[Any]):
    company = serializers.ChoiceField(Company.choices, default=Company.PEOPLE.value)
    players = serializers.IntegerField(min_value=1, max_value=9, required=False)


class MeanSerializer(serializers.Serializer[Any]):
    name = serializers.CharField()
    samples = serializers.IntegerField(help_text="A sample is one seat in one game.")
    total = serializers.IntegerField(help_text="The sum of the figure, the scores or the uses.")


class RateSerializer(MeanSerializer):
    wins = serializers.IntegerField()


class LengthSerializer(serializers.Serializer[Any]):
    shortest = serializers.IntegerField()
    median = serializers.IntegerField()
    longest = serializers.IntegerField()


class StatisticsSerializer(serializers.Serializer[Any]):
    games = serializers.IntegerField()
    rounds = LengthSerializer(allow_null=True)
    factions = RateSerializer(many=True)
    seats = RateSerializer(many=True)
    figures = MeanSerializer(many=True)
    most_used = serializers.DictField(child=RateSerializer(many=True))


class FormSerializer(serializers.Serializer[Any]):
    kind = serializers.CharField(source="game")
    company = serializers.ChoiceField(Company.choices)
    games = serializers.IntegerField()
    wins = serializers.IntegerField()


class PlayerSerializer(AccountSerializer):
    results = FormSerializer(many=True)


class PlayOnSerializer(serializers.Serializer[Any]):
    step = serializers.IntegerField(min_value=0)
    players = serializers.ListField(
        child=serializers.CharField(max_length=254),
        max_length=9,
        help_text="For each seat: `me`, `bot`, `open`, or an address to invite.",
    )
    options = serializers.DictField(
        child=serializers.CharField(max_length=300),
        required=False,
        help_text="Only `private` and those about time.",
    )


class Search(ApiView):
    @extend_schema(parameters=_FILTERS, responses=ListingSerializer(many=True))
    def get(self, request: Request) -> Response:
        """Public games that have begun, newest first."""
        form = SearchForm(request.query_params)
        if not form.is_valid():
            raise exceptions.ValidationError({k: list(map(str, v)) for k, v in form.errors.items()})
        return self.page_of(with_players(form.listings()), ListingSerializer)


class Statistics(ApiView):
    @extend_schema(parameters=[GroupSerializer], responses=StatisticsSerializer)
    def get(self, request: Request, kind: str) -> Response:
        """Win rates, length and most-used things for one kind of game."""
        if kind not in installed_games():
            raise Http404
        asked = read(GroupSerializer, request.query_params)
        found = statistics_of(kind, asked["company"], asked.get("players"))
        return Response(StatisticsSerializer(found).data)


class Player(ApiView):
    @extend_schema(responses=PlayerSerializer)
    def get(self, request: Request, id: int) -> Response:
        """Somebody's results in public games."""
        account = get_object_or_404(Account, pk=id)
        games_of(account)
        shown = {"id": id, "name": account.name, "results": form_of(account)}
        return Response(PlayerSerializer(shown).data)


class GameRecord(ApiView):
    throttle_classes = [Throttle, CostlyThrottle]

    @extend_schema(responses=OpenApiTypes.OBJECT)
    def get(self, request: Request, id: int) -> HttpResponse:
        """A finished game's record, as `pbem verify` reads it."""
        return record_file(open_game(self.visitor, id))


class PlayOn(ApiView):
    throttle_classes = [Throttle, CostlyThrottle]

    @extend_schema(
        request=PlayOnSerializer, parameters=[KEY_HEADER], responses={201: GameSerializer}
    )
    def post(self, request: Request, id: int) -> Response:
        """Starts a new game from a step of a finished one, with fresh dice."""
        asked = read(PlayOnSerializer, request.data)
        moment = Moment.of(open_game(self.member, id), asked["step"], None)

        def create() -> int:
            return play_on(self.member, moment, asked["players"], asked.get("options", {})).pk

        return game_response(once(self.member, request, create), 201)
