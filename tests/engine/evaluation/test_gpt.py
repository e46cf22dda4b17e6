from simplify_engine.evaluation.gpt import benchmark
from tests.gpt_server import gpt_server  # noqa: F401


def test_the_benchmark_counts_requests_and_leaves_the_admins_model_alone(gpt_server):  # noqa: F811
    assert [(row["sentences"], row["requests"]) for row in benchmark(latency=0)] == [(40, 40), (40, 8)]
    assert not gpt_server.requests
