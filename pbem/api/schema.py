"""The OpenAPI schema, and a page to read and try it, which loads nothing from elsewhere."""

from functools import cache
from typing import Any

from drf_spectacular.generators import SchemaGenerator
from drf_spectacular.views import SpectacularSwaggerView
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


class Docs(SpectacularSwaggerView):
    authentication_classes = []
    url_name = "api-schema"
    title = "The API · pbem"
