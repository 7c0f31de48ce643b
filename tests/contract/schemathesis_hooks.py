"""What Schemathesis loads before it runs: real requests to mix with its own, and how to send a file."""

import gc

import schemathesis
from hypothesis import strategies

from tarot_rules.solver.budget import POSITIONS
from tests.support.real_positions import in_the_specs_terms
from tests.support.spec import OPERATIONS

SHORT_REVIEW = 5000

# It keeps every case and answer until it ends, and the collector would go through them again and again.
gc.set_threshold(100_000)

for label in {label for operation in OPERATIONS.values() for label in operation.file_types}:
    if label != "application/octet-stream":
        schemathesis.serializer.alias(label, "application/octet-stream")


@schemathesis.hook
def flatmap_case(context, case):
    """About half of the valid JSON cases of the fuzzing phase get a real body."""
    is_valid_json = case.media_type == "application/json" and case.meta.generation.mode.is_positive
    if case.meta.phase.name != "fuzzing" or not is_valid_json:
        return strategies.just(case)

    def with_body(body):
        case.body = body
        return case

    real = strategies.sampled_from(in_the_specs_terms(case.path))
    return (real | strategies.just(case.body)).map(with_body)


@schemathesis.hook
def before_call(context, case, kwargs):
    """A review of a real hand spends its whole budget, which takes seconds, so a valid one is lowered."""
    if case.path == "/v1/games/review" and isinstance(case.body, dict):
        budget = case.body.get("budget")
        if budget is None or (isinstance(budget, int) and SHORT_REVIEW < budget <= POSITIONS):
            case.body = case.body | {"budget": SHORT_REVIEW}
