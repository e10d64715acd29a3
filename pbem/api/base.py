"""What every view of the API shares: tokens, throttling, paging, errors and their schema."""

import json
from collections.abc import Callable, Sequence
from typing import IO, Any

from django.conf import settings
from django.db.models import QuerySet
from django.utils.cache import add_never_cache_headers
from drf_spectacular.extensions import OpenApiAuthenticationExtension
from drf_spectacular.openapi import AutoSchema
from drf_spectacular.utils import OpenApiResponse
from rest_framework import exceptions, negotiation, permissions
from rest_framework.authentication import BaseAuthentication
from rest_framework.generics import GenericAPIView
from rest_framework.pagination import PageNumberPagination
from rest_framework.parsers import JSONParser
from rest_framework.renderers import JSONRenderer
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.serializers import Serializer
from rest_framework.throttling import SimpleRateThrottle

from pbem.accounts.models import Account
from pbem.api import errors
from pbem.api.models import Token
from pbem.api.tokens import use_token

_LARGEST_BODY = 200_000
_STRANGERS_SHARE = 5
_COSTLY_SHARE = 5


class BearerToken(BaseAuthentication):
    def authenticate(self, request: Request) -> tuple[Account, Token] | None:
        scheme, _, secret = request.headers.get("Authorization", "").partition(" ")
        if not scheme:
            return None
        token = use_token(secret.strip()) if scheme.lower() == "bearer" else None
        if token is None:
            raise exceptions.AuthenticationFailed(
                "Send `Authorization: Bearer TOKEN`, with a token from your settings page."
            )
        return token.account, token

    def authenticate_header(self, request: Request) -> str:
        return "Bearer"


class BearerTokenSchema(OpenApiAuthenticationExtension):  # type: ignore[no-untyped-call]
    target_class = BearerToken
    name = "token"

    def get_security_definition(self, auto_schema: AutoSchema) -> dict[str, Any]:
        return {"type": "http", "scheme": "bearer"}


class Throttle(SimpleRateThrottle):
    """By account, however many tokens it has. A stranger is counted by address."""

    scope, share = "all", 1

    def get_rate(self) -> None:
        """It depends on who is asking."""

    def allow_request(self, request: Request, view: Any) -> bool:
        share = self.share * (1 if request.auth else _STRANGERS_SHARE)
        self.rate = f"{max(1, settings.API_REQUESTS_PER_MINUTE // share)}/minute"
        self.num_requests, self.duration = self.parse_rate(self.rate)
        return super().allow_request(request, view)

    def get_cache_key(self, request: Request, view: Any) -> str:
        who = request.user.pk if request.auth else f"{hash(self.get_ident(request)):x}-stranger"
        return f"throttle-{self.scope}-{who}"


class CostlyThrottle(Throttle):
    """For whatever draws, or runs the rules within the request."""

    scope, share = "costly", _COSTLY_SHARE


class Paging(PageNumberPagination):
    page_size = 50
    page_size_query_param = "page_size"
    max_page_size = 200


class BoundedJson(JSONParser):
    def parse(self, stream: IO[Any], *args: Any, **kwargs: Any) -> Any:
        body = stream.read(_LARGEST_BODY + 1)
        if len(body) > _LARGEST_BODY:
            raise exceptions.ParseError(f"A request holds at most {_LARGEST_BODY:,} bytes.")
        try:
            data = json.loads(body)
            json.dumps(data, ensure_ascii=False, allow_nan=False).encode()
        except (ValueError, RecursionError) as error:
            raise exceptions.ParseError(f"The body is not sound JSON: {error}") from None
        return data


class AlwaysJson(negotiation.DefaultContentNegotiation):
    """A client that accepts only `image/png` still gets its picture, or the error."""

    def select_renderer(self, request: Request, renderers: Any, format_suffix: Any = None) -> Any:
        return renderers[0], renderers[0].media_type


class SchemaWithErrors(AutoSchema):
    def _get_response_bodies(self, direction: Any = "response") -> Any:
        failure = OpenApiResponse(errors.ErrorSerializer, "The request was turned down.")
        described = self._get_response_for_code(failure, "4XX")  # type: ignore[no-untyped-call]
        return {**super()._get_response_bodies(direction), "4XX": described}


class ApiView(GenericAPIView[Any]):
    """Anyone may read; writing needs a token. Session cookies count for nothing here."""

    authentication_classes = [BearerToken]
    permission_classes: Sequence[Any] = [permissions.IsAuthenticatedOrReadOnly]
    throttle_classes: Sequence[Any] = [Throttle]
    parser_classes = [BoundedJson]
    renderer_classes = [JSONRenderer]
    content_negotiation_class: Any = AlwaysJson
    pagination_class = Paging
    metadata_class = None
    schema = SchemaWithErrors()

    def get_exception_handler(self) -> Callable[..., Response]:
        return errors.handle

    def finalize_response(self, request: Request, response: Any, *args: Any, **kwargs: Any) -> Any:
        add_never_cache_headers(response)
        return super().finalize_response(request, response, *args, **kwargs)

    @property
    def visitor(self) -> Account | None:
        return self.request.user if isinstance(self.request.user, Account) else None

    @property
    def member(self) -> Account:
        if self.visitor is None:
            raise exceptions.NotAuthenticated
        return self.visitor

    def page_of(self, items: QuerySet[Any] | list[Any], kind: type[Serializer[Any]]) -> Response:
        page = self.paginate_queryset(items)
        return self.get_paginated_response(kind(page, many=True).data)


def read(kind: type[Serializer[Any]], data: Any) -> dict[str, Any]:
    serializer = kind(data=data)
    serializer.is_valid(raise_exception=True)
    return dict(serializer.validated_data)


class NoSuchRoute(ApiView):
    schema = None  # type: ignore[assignment]

    def initial(self, request: Request, *args: Any, **kwargs: Any) -> None:
        raise exceptions.NotFound(
            "There is no such route. /api/v1/docs/ lists them; each ends in /."
        )
