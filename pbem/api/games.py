"""Games as a whole: what can be played, what is being played, and taking a seat."""

from typing import Any

from django.db.models import Prefetch, QuerySet
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.permissions import IsAuthenticated
from rest_framework.request import Request
from rest_framework.response import Response

from gameengine.core.game import installed_games
from pbem.api.base import ApiView, CostlyThrottle, Throttle, read
from pbem.api.idempotency import KEY_HEADER, once
from pbem.archive.search import seats_in_order
from pbem.games import joining
from pbem.games.creating import create_game
from pbem.games.models import Game, Seat
from pbem.games.views import visible_game


class OptionSerializer(serializers.Serializer[Any]):
    name = serializers.CharField()
    default = serializers.CharField()
    choices = serializers.DictField(child=serializers.CharField())


class KindSerializer(serializers.Serializer[Any]):
    id = serializers.CharField()
    title = serializers.CharField()
    about = serializers.CharField()
    players = serializers.ListField(child=serializers.IntegerField())
    options = OptionSerializer(many=True)


class AccountSerializer(serializers.Serializer[Any]):
    id = serializers.IntegerField()
    name = serializers.CharField()


class SeatSerializer(serializers.Serializer[Seat]):
    seat = serializers.SerializerMethodField(help_text="From 1.")
    name = serializers.CharField()
    holder = serializers.ChoiceField(Seat.Holder.choices)
    player = serializers.SerializerMethodField()
    faction = serializers.CharField(allow_null=True)
    is_to_move = serializers.BooleanField()
    rank = serializers.IntegerField(allow_null=True, help_text="Once the game is over. 1 is a win.")
    score = serializers.IntegerField(allow_null=True)

    def get_seat(self, seat: Seat) -> int:
        return seat.number + 1

    def get_player(self, seat: Seat) -> int | None:
        has_agreed = seat.holder != Seat.Holder.INVITED
        return seat.account_id if seat.account and seat.account.is_active and has_agreed else None


class GameSerializer(serializers.Serializer[Game]):
    id = serializers.IntegerField()
    kind = serializers.CharField()
    options = serializers.DictField(child=serializers.CharField())
    status = serializers.ChoiceField(Game.Status.choices)
    step = serializers.IntegerField(help_text="The last step; -1 until the game has been set up.")
    seats = SeatSerializer(many=True, source="table")
    league = serializers.CharField(source="listing.league", allow_null=True)
    is_private = serializers.BooleanField()
    is_imported = serializers.BooleanField()
    origin = serializers.IntegerField(source="origin_id", allow_null=True)
    ended_early = serializers.CharField()
    created_at = serializers.DateTimeField()
    finished_at = serializers.DateTimeField(allow_null=True)

    def to_representation(self, game: Game) -> dict[str, Any]:
        shown = super().to_representation(game)
        return shown | {"league": shown["league"] or None}


class GameFilterSerializer(serializers.Serializer[Any]):
    kind = serializers.CharField(required=False)
    status = serializers.ChoiceField(Game.Status.choices, required=False)
    mine = serializers.BooleanField(required=False, help_text="Your games, private ones too.")
    to_move = serializers.BooleanField(required=False, help_text="Games that wait for you.")


class NewGameSerializer(serializers.Serializer[Any]):
    kind = serializers.CharField(max_length=64)
    others = serializers.ListField(
        child=serializers.CharField(max_length=254),
        max_length=9,
        help_text="For each other seat: `bot`, `open`, or an address to invite.",
    )
    options = serializers.DictField(child=serializers.CharField(max_length=300), required=False)


def with_seats(games: QuerySet[Game]) -> QuerySet[Game]:
    return games.prefetch_related("listing", Prefetch("seats", seats_in_order(), to_attr="table"))


def game_response(pk: int, status: int = 200) -> Response:
    return Response(GameSerializer(with_seats(Game.objects.all()).get(pk=pk)).data, status)


class Kinds(ApiView):
    @extend_schema(responses=KindSerializer(many=True))
    def get(self, request: Request) -> Response:
        """The games that this site can play, with their options."""
        return self.page_of(list(installed_games().values()), KindSerializer)


class Me(ApiView):
    permission_classes = [IsAuthenticated]

    @extend_schema(responses=AccountSerializer)
    def get(self, request: Request) -> Response:
        """Whose token this is."""
        return Response(AccountSerializer(self.member).data)


class Games(ApiView):
    def get_throttles(self) -> list[Any]:
        return [Throttle(), *[CostlyThrottle()] * (self.request.method == "POST")]

    @extend_schema(parameters=[GameFilterSerializer], responses=GameSerializer(many=True))
    def get(self, request: Request) -> Response:
        """Public games, or your own, newest first."""
        asked = read(GameFilterSerializer, request.query_params)
        games = Game.objects.filter(is_private=False)
        if asked.get("mine") or asked.get("to_move"):
            seats = self.member.seats.filter(is_current=True)
            if asked.get("to_move"):
                seats = seats.filter(holder=Seat.Holder.PERSON, is_to_move=True)
            games = Game.objects.filter(pk__in=seats.values("game"))
        games = games.filter(**{key: asked[key] for key in ("kind", "status") if asked.get(key)})
        return self.page_of(with_seats(games.order_by("-pk")), GameSerializer)

    @extend_schema(
        request=NewGameSerializer, parameters=[KEY_HEADER], responses={201: GameSerializer}
    )
    def post(self, request: Request) -> Response:
        """Starts a game with you in it. It begins when every seat is taken."""
        asked = read(NewGameSerializer, request.data)

        def create() -> int:
            options = asked.get("options", {})
            return create_game(self.member, asked["kind"], asked["others"], options).pk

        return game_response(once(self.member, request, create), 201)


class OneGame(ApiView):
    @extend_schema(responses=GameSerializer)
    def get(self, request: Request, id: int) -> Response:
        """A game and its seats."""
        return game_response(visible_game(self.visitor, id).pk)


class Join(ApiView):
    @extend_schema(request=None, parameters=[KEY_HEADER], responses=GameSerializer)
    def post(self, request: Request, id: int) -> Response:
        """Takes an open or offered seat, or accepts an invitation."""
        return game_response(once(self.member, request, lambda: joining.join(self.member, id).pk))
