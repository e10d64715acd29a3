"""The OpenAPI schema. It is made once, as it changes only with the code."""

from functools import cache
from typing import Any

from drf_spectacular.generators import SchemaGenerator
from rest_framework.request import Request
from rest_framework.response import Response

from pbem.api.base import ApiView


@cache
def openapi_schema() -> Any:
    return SchemaGenerator().get_schema(public=True)  # type: ignore[no-untyped-call]


class Schema(ApiView):
    schema = None  # type: ignore[assignment]

    def get(self, request: Request) -> Response:
        return Response(openapi_schema())
