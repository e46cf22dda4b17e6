"""A short run of the proof in docs/scaling.md, on the set-up that the tests run on."""

import json
import subprocess
import sys

from webapp.letters.intake import SAMPLE


def test_kills_lose_nothing_and_a_letter_that_crashes_its_worker_fails_alone(settings, tmp_path):
    sentences = tmp_path / "sentences.txt"
    sentences.write_text("\n".join(line for line in SAMPLE.read_text("utf-8").splitlines() if line.endswith(".")))
    options = ["--kills=4", "--letters=6", "--json", *["--stack"] * bool(settings.REDIS_URL)]
    output = subprocess.check_output([sys.executable, "-m", "webapp.cli", "benchmark", "faults", sentences, *options])
    *random, crashing = map(json.loads, output.splitlines())
    counts = {row["what"]: row["count"] for row in random}
    assert counts["letters"] >= 6 and counts["edits acknowledged"] >= 36
    assert list(counts.values())[list(counts).index("letters unfinished") :] == [0] * 8
    assert (crashing["crashes"], crashing["letters failed"], crashing["other letters finished"]) == (5, 1, 9)
    assert "Probeer" in crashing["message"]
