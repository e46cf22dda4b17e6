import pytest

from simplify_engine.checks.findings import Pair
from simplify_engine.checks.style import check


@pytest.fixture
def advice():
    """The advice of one kind on a text that was left unchanged: the message for each set of marked words."""

    def on(kind, text, **more):
        return {
            " ".join(span.of(text) for span in finding.draft_spans): finding.message
            for finding in check([Pair(text, text, **more)])[0]
            if finding.kind == kind
        }

    return on
