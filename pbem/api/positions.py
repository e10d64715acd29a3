"""A position as one reader may see it: the view, its pictures, and the orders that are legal."""

from itertools import islice
from typing import Any

import msgspec
from django.http import HttpResponse
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework import exceptions, serializers
from rest_framework.permissions import IsAuthenticated
from rest_framework.request import Request
from rest_framework.response import Response

from gameengine.core.decisions import Decision
from gameengine.core.guidance import describe
from pbem.accounts.models import Account
from pbem.api.base import ApiView, CostlyThrottle, Throttle, read
from pbem.api.errors import Conflict
from pbem.archive.replay import Moment
from pbem.games.models import Game, Seat
from pbem.games.views import visible_game

MOST_CHOICES = 1000


class WhereSerializer(serializers.Serializer[Any]):
    step = serializers.IntegerField(min_value=0, required=False, help_text="By default the last.")
    seat = serializers.IntegerField(
        min_value=0,
        required=False,
        help_text="By default your own. 0 is a spectator. Other seats open when the game is over.",
    )


class DecisionSerializer(serializers.Serializer[Any]):
    seat = serializers.IntegerField()
    kind = serializers.CharField()
    prompt = serializers.CharField()


class EventSerializer(serializers.Serializer[Any]):
    kind = serializers.CharField()
    text = serializers.CharField(help_text="Markdown.")
    facts = serializers.DictField(help_text="As the rules store them, with seats from 0.")


class PictureSerializer(serializers.Serializer[Any]):
    name = serializers.CharField()
    description = serializers.CharField()


class ViewSerializer(serializers.Serializer[Any]):
    step = serializers.IntegerField()
    seat = serializers.IntegerField(allow_null=True)
    round = serializers.IntegerField()
    pending = DecisionSerializer(many=True)
    scores = serializers.ListField(child=serializers.IntegerField())
    events = EventSerializer(many=True, help_text="What this step did.")
    position = serializers.CharField(help_text="Markdown.")
    standings = serializers.CharField(help_text="Markdown.")
    pictures = PictureSerializer(many=True)
    rules_version = serializers.IntegerField()
    public = serializers.DictField(help_text="The game's own state, with seats from 0.")
    private = serializers.JSONField(allow_null=True, help_text="What this seat alone knows.")


class ChoicesSerializer(serializers.Serializer[Any]):
    step = serializers.IntegerField(help_text="Send this with your orders.")
    decisions = DecisionSerializer(many=True, help_text="Yours. Empty if it is not your move.")
    orders = serializers.ListField(child=serializers.CharField(), help_text="Each one is legal.")
    is_cut_short = serializers.BooleanField(help_text=f"There are over {MOST_CHOICES} orders.")
    forms = serializers.ListField(
        child=serializers.CharField(), help_text="Help for each kind of order that fits now."
    )


def seat_of(account: Account | None, game: Game) -> Seat | None:
    playing = game.seats.filter(is_current=True, holder=Seat.Holder.PERSON)
    return playing.filter(account=account).first() if account else None


def own_seat(account: Account, pk: int) -> Seat:
    seat = seat_of(account, visible_game(account, pk))
    if seat is None:
        raise exceptions.PermissionDenied("You do not play in this game.")
    require_begun(seat.game)
    return seat


def require_begun(game: Game) -> None:
    if game.step < 0:
        raise Conflict("This game has not begun.")


def _moment(account: Account | None, pk: int, query: Any) -> Moment:
    game, asked = visible_game(account, pk), read(WhereSerializer, query)
    require_begun(game)
    own, step = seat_of(account, game), asked.get("step", game.step)
    if own and asked.get("seat", own.number + 1) == own.number + 1:
        # Whoever took a seat over is told nothing that only its earlier holder knew.
        has_changed_hands = game.seats.filter(number=own.number, is_current=False).exists()
        if step == game.step or not has_changed_hands:
            return Moment.of(game, step, own.number)
    return Moment.in_archive(game, step, asked["seat"] - 1 if asked.get("seat") else None)


def _pending(moment: Moment) -> list[Decision]:
    is_over = moment.game.ended_early and moment.step.number == moment.game.step
    return [] if is_over else moment.match.pending()


def _decisions(moment: Moment, decisions: list[Decision]) -> list[dict[str, Any]]:
    return [
        {"seat": d.seat + 1, "kind": d.kind, "prompt": moment.names.in_markdown(d.prompt)}
        for d in decisions
    ]


class GameView(ApiView):
    @extend_schema(parameters=[WhereSerializer], responses=ViewSerializer)
    def get(self, request: Request, id: int) -> Response:
        """All that you may know of a game, now or at an earlier step."""
        moment = _moment(self.visitor, id, request.query_params)
        view = moment.view
        events = [
            {"kind": e.kind, "text": moment.names.in_markdown(e.text), "facts": e.facts}
            for entry in moment.entries
            for e in entry.events
        ]
        shown = {
            "step": moment.step.number,
            "seat": None if moment.seat is None else moment.seat + 1,
            "round": view.progress.round,
            "pending": _decisions(moment, _pending(moment)),
            "scores": view.rules.scores(view.for_spectator()),
            "events": events,
            "position": moment.position(),
            "standings": moment.standings(),
            "pictures": moment.pictures,
            "rules_version": moment.game.type.rules_version,
            "public": msgspec.to_builtins(view.public),
            "private": msgspec.to_builtins(view.private),
        }
        return Response(ViewSerializer(shown).data)


class GamePicture(ApiView):
    throttle_classes = [Throttle, CostlyThrottle]

    @extend_schema(
        parameters=[WhereSerializer], responses={(200, "image/png"): OpenApiTypes.BINARY}
    )
    def get(self, request: Request, id: int, name: str) -> HttpResponse:
        """One of the pictures that the view names."""
        png = _moment(self.visitor, id, request.query_params).png(name)
        return HttpResponse(png, content_type="image/png")


class Choices(ApiView):
    permission_classes = [IsAuthenticated]

    @extend_schema(responses=ChoicesSerializer)
    def get(self, request: Request, id: int) -> Response:
        """What you must decide, and orders that you could send now."""
        seat = own_seat(self.member, id)
        moment = Moment.of(seat.game, seat.game.step, seat.number)
        rules, pending = moment.match.rules, _pending(moment)
        orders = list(islice(rules.choices(moment.view), MOST_CHOICES + 1)) if pending else []
        shown = {
            "step": moment.step.number,
            "decisions": _decisions(moment, [d for d in pending if d.seat == seat.number]),
            "orders": [moment.names.in_order(rules.book.write(o)) for o in orders[:MOST_CHOICES]],
            "is_cut_short": len(orders) > MOST_CHOICES,
            "forms": [
                moment.names.in_markdown(describe(kind))
                for kind in (rules.open_kinds(moment.view) if pending else ())
            ],
        }
        return Response(ChoicesSerializer(shown).data)
