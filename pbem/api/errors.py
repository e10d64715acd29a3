"""Every failure has one shape: `{"error": {"code", "message", "fields"}}`."""

import logging
from collections.abc import Iterator
from typing import Any

from django.core.exceptions import SuspiciousOperation
from django.http import Http404
from rest_framework import exceptions, serializers
from rest_framework.response import Response
from rest_framework.views import exception_handler

from gameengine.core.options import OptionError
from pbem.problems import Problem

log = logging.getLogger(__name__)


class Refused(exceptions.APIException):
    status_code = 400
    default_code = "refused"


class Conflict(exceptions.APIException):
    status_code = 409
    default_code = "conflict"


class ErrorDetailSerializer(serializers.Serializer[Any]):
    code = serializers.CharField()
    message = serializers.CharField()

    def get_fields(self) -> dict[str, serializers.Field[Any, Any, Any, Any]]:
        by_field = serializers.DictField(child=serializers.ListField(child=serializers.CharField()))
        return super().get_fields() | {"fields": by_field}


class ErrorSerializer(serializers.Serializer[Any]):
    error = ErrorDetailSerializer()


def handle(error: Exception, context: dict[str, Any]) -> Response:
    known = _as_api_error(error)
    response = exception_handler(known, context)
    assert response is not None
    fields: dict[str, list[str]] = {}
    message = str(known.detail)
    if isinstance(known, exceptions.ValidationError):
        for field, text in _flattened(known.detail, ""):
            fields.setdefault(field, []).append(text)
        message = " ".join(f"{field}: {' '.join(texts)}" for field, texts in fields.items())
    response.data = {"error": {"code": known.default_code, "message": message, "fields": fields}}
    return response


def _as_api_error(error: Exception) -> exceptions.APIException:
    match error:
        case exceptions.APIException():
            return error
        case Http404():
            return exceptions.NotFound("There is no such thing, or it is not yours to see.")
        case Problem() | OptionError():
            return Refused(str(error))
        case SuspiciousOperation():
            return exceptions.ParseError("The request is too large, or malformed.")
    log.error("The API failed", exc_info=error)
    return exceptions.APIException("That failed through a fault of ours.")


def _flattened(detail: Any, path: str) -> Iterator[tuple[str, str]]:
    if isinstance(detail, dict):
        for key, inner in detail.items():
            name = "body" if key == "non_field_errors" else ascii(str(key))[1:-1]
            yield from _flattened(inner, f"{path}.{name}".lstrip("."))
    elif isinstance(detail, list):
        for inner in detail:
            yield from _flattened(inner, path)
    else:
        yield path or "body", str(detail)
