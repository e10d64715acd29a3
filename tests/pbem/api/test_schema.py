"""`API_EXAMPLES=200 pytest tests/pbem/api/test_schema.py` is the long form."""

import os

import pytest
import schemathesis
from django.core.management import call_command
from django.core.wsgi import get_wsgi_application
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st
from schemathesis import GenerationMode
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import (
    content_type_conformance,
    response_schema_conformance,
    status_code_conformance,
)

from tests.support.archive import Api, account_of, finished_game
from tests.support.site import ADA, BEN

EXAMPLES = int(os.environ.get("API_EXAMPLES", 2))
CHECKS = [
    not_a_server_error,
    status_code_conformance,
    content_type_conformance,
    response_schema_conformance,
]


@pytest.fixture
def real_values(site, settings):
    """Most made-up ids would only ever meet a 404."""
    settings.API_REQUESTS_PER_MINUTE = 10**6
    games = [finished_game(site).pk, site.start(ADA, BEN).pk]
    sent = Api(ADA).post(f"games/{games[1]}/orders/", orders="work", step=0).json()["id"]
    return {
        "id": [*games, account_of(ADA).pk],
        "submission": [sent],
        "number": [1],
        "name": ["market"],
        "kind": ["bazaar"],
    }


def test_the_schema_is_valid_and_complete(tmp_path):
    call_command("spectacular", validate=True, fail_on_warn=True, file=tmp_path / "schema.yml")


def test_generated_requests_meet_no_server_error_and_answers_fit_the_schema(real_values):
    schema = schemathesis.openapi.from_wsgi("/api/v1/schema/", get_wsgi_application())
    token, statuses = Api(ADA).token, []
    for operation in (found.ok() for found in schema.get_all_operations()):
        takes_input = operation.body or operation.query
        modes = list(GenerationMode) if takes_input else [GenerationMode.POSITIVE]

        @settings(
            max_examples=EXAMPLES * len(modes),
            deadline=None,
            database=None,
            derandomize=True,
            phases=[Phase.generate],
            suppress_health_check=list(HealthCheck),
        )
        @given(st.one_of(operation.as_strategy(generation_mode=m) for m in modes), st.randoms())
        def send(case, rng):
            for name in case.path_parameters or ():
                if name in real_values and rng.random() < 0.85:
                    case.path_parameters[name] = rng.choice(real_values[name])
            response = case.call(headers={"Authorization": f"Bearer {token}"})
            statuses.append(response.status_code)
            case.validate_response(response, checks=CHECKS)

        send()
    print(len(statuses), "requests:", {s: statuses.count(s) for s in sorted(set(statuses))})
    assert {200, 400} <= set(statuses)
