"""Leagues, their standings, and ratings."""

from typing import Any

from django.http import Http404
from django.shortcuts import get_object_or_404
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from gameengine.core.game import installed_games
from pbem.api.base import ApiView
from pbem.api.games import AccountSerializer
from pbem.leagues import signups
from pbem.leagues.models import Entrant, League, Rating, Season, Table
from pbem.leagues.ratings import ranking, reliability
from pbem.leagues.rules import AT_THE_END, FORMATS, TIE_BREAKS
from pbem.leagues.views.public import begun_season


class RulesSerializer(serializers.Serializer[Any]):
    kind = serializers.CharField()
    options = serializers.DictField(child=serializers.CharField())
    format = serializers.ChoiceField(list(FORMATS))
    table_size = serializers.IntegerField()
    points = serializers.ListField(
        child=serializers.FloatField(), help_text="By place. With none, scores are the points."
    )
    tie_breaks = serializers.ListField(child=serializers.ChoiceField(list(TIE_BREAKS)))
    allows_auto = serializers.BooleanField()
    rounds = serializers.IntegerField()
    at_the_end = serializers.ChoiceField(list(AT_THE_END))


class SeasonSerializer(serializers.Serializer[Season]):
    number = serializers.IntegerField()
    stage = serializers.ChoiceField(Season.Status.values, source="status")
    ends_at = serializers.DateTimeField()
    rules = RulesSerializer()


class LeagueSerializer(serializers.Serializer[League]):
    slug = serializers.SlugField()
    name = serializers.CharField()
    about = serializers.CharField()
    rules = RulesSerializer(help_text="For the next season to be opened.")
    seasons = SeasonSerializer(many=True)


class StandingSerializer(serializers.Serializer[Entrant]):
    division = serializers.IntegerField()
    place = serializers.IntegerField()
    player = AccountSerializer(source="account")
    points = serializers.FloatField()
    penalty = serializers.FloatField(help_text="Already taken from the points.")
    games = serializers.IntegerField()
    wins = serializers.IntegerField()
    withdrawn = serializers.SerializerMethodField()

    def get_withdrawn(self, entrant: Entrant) -> bool:
        return entrant.status == Entrant.Status.WITHDRAWN


class PlacingSerializer(serializers.Serializer[Any]):
    player = AccountSerializer(source="account")
    rank = serializers.IntegerField()
    points = serializers.FloatField()
    has_quit = serializers.BooleanField()


class TableSerializer(serializers.Serializer[Table]):
    division = serializers.IntegerField()
    round = serializers.IntegerField()
    number = serializers.IntegerField()
    game = serializers.IntegerField(source="game_id", allow_null=True, help_text="Null for a bye.")
    placings = PlacingSerializer(many=True, help_text="Empty until it has been scored.")


class RatingSerializer(serializers.Serializer[Any]):
    player = AccountSerializer(source="account")
    rating = serializers.FloatField(source="value", help_text="mu less three sigmas.")
    mu = serializers.FloatField()
    sigma = serializers.FloatField()
    games = serializers.IntegerField()
    reliability = serializers.SerializerMethodField()

    def get_reliability(self, rating: Rating) -> int | None:
        marks: dict[int, int] = self.context["reliability"]
        return marks.get(rating.account_id)


class EntrySerializer(serializers.Serializer[Any]):
    answer = serializers.CharField(help_text="Where you now stand.")


class Leagues(ApiView):
    @extend_schema(responses=LeagueSerializer(many=True))
    def get(self, request: Request) -> Response:
        """All leagues, newest first."""
        leagues = League.objects.order_by("-pk").prefetch_related("seasons")
        return self.page_of(leagues, LeagueSerializer)


class OneLeague(ApiView):
    @extend_schema(responses=LeagueSerializer)
    def get(self, request: Request, slug: str) -> Response:
        """A league with its rules and seasons."""
        return Response(LeagueSerializer(get_object_or_404(League, slug=slug)).data)


class Entry(ApiView):
    @extend_schema(request=None, responses=EntrySerializer)
    def put(self, request: Request, slug: str) -> Response:
        """Joins the league, and confirms for its coming season."""
        return Response({"answer": signups.join(self.member, get_object_or_404(League, slug=slug))})

    @extend_schema(responses={200: EntrySerializer})
    def delete(self, request: Request, slug: str) -> Response:
        """Leaves the league. Running games go on."""
        league = get_object_or_404(League, slug=slug)
        return Response({"answer": signups.leave(self.member, league)})


class Standings(ApiView):
    @extend_schema(responses=StandingSerializer(many=True))
    def get(self, request: Request, slug: str, number: int) -> Response:
        """A season's standings, division by division."""
        return self.page_of(begun_season(slug, number).standings(), StandingSerializer)


class Tables(ApiView):
    @extend_schema(responses=TableSerializer(many=True))
    def get(self, request: Request, slug: str, number: int) -> Response:
        """A season's tables, with what each counted for."""
        tables = begun_season(slug, number).tables.prefetch_related("placings__account")
        return self.page_of(tables, TableSerializer)


class Ratings(ApiView):
    @extend_schema(responses=RatingSerializer(many=True))
    def get(self, request: Request, kind: str) -> Response:
        """Ratings from the league games of one kind, highest first."""
        if kind not in installed_games():
            raise Http404
        page = self.paginate_queryset(ranking(kind)) or []
        marks = {"reliability": reliability([rating.account_id for rating in page])}
        return self.get_paginated_response(RatingSerializer(page, many=True, context=marks).data)
