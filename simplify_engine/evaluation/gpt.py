"""How much sooner a letter is drafted in concurrent batches than sentence by sentence, against a mock model."""

import os
import time
from itertools import product
from unittest.mock import patch

from simplify_engine.engines.base import Failure, Sentence
from simplify_engine.engines.gpt import GptEngine
from simplify_engine.engines.gpt.settings import PREFIX
from simplify_engine.errors import Unavailable
from simplify_engine.evaluation.mock_model import MockModel, Reply, Request
from simplify_engine.knowledge import NO_KNOWLEDGE

_SUBJECTS = ("De aanvraag", "Het bezwaar", "De melding", "Het verzoek", "De klacht")
_PREDICATES = (
    "van mevrouw Brouwer is reeds op 3 maart door ons in behandeling genomen.",
    "met kenmerk Z-27-04418 is reeds doorgezonden naar de bevoegde afdeling.",
    "inzake het pand aan de Molenstraat 14 is reeds door het college besproken.",
    "kan niet worden beoordeeld zolang de reeds gevraagde stukken ontbreken.",
    "leidt niet tot teruggave van het reeds betaalde bedrag van € 148,20.",
    "wordt, zoals reeds is meegedeeld, binnen acht weken afgehandeld.",
    "is reeds telefonisch met uw gemachtigde, de heer Aydin, doorgenomen.",
    "heeft geen gevolgen voor de reeds aan u verleende vergunning.",
)
_LETTER = [Sentence(" ".join(parts)) for parts in product(_SUBJECTS, _PREDICATES)]
_WAYS = {"one at a time": {"BATCH_SIZE": "1", "CONCURRENCY": "1"}, "default settings": {}}


def benchmark(latency: float = 1.0) -> list[dict[str, str | float]]:
    """Seconds on the clock, with masking and checking. The admin's settings are set aside: no real model is asked."""
    others = {name: value for name, value in os.environ.items() if not name.startswith(PREFIX)}
    with MockModel() as model:
        at_once = model.respond

        def slowly(request: Request) -> Reply:
            time.sleep(latency)
            return at_once(request)

        def draft(settings: dict[str, str]) -> tuple[int, float]:
            own = {PREFIX + name: value for name, value in {"BASE_URL": model.url, "MODEL": "mock", **settings}.items()}
            model.requests.clear()
            with patch.dict(os.environ, others | own, clear=True):
                seconds = _seconds_for_the_letter()
            return len(model.requests), seconds

        draft({})  # Loads the models.
        model.respond = slowly
        measured = [(way, *draft(settings)) for way, settings in _WAYS.items()]
    slowest = measured[0][2]
    return [
        {
            "way": way,
            "sentences": len(_LETTER),
            "requests": requests,
            "seconds": seconds,
            "times_sooner": slowest / seconds,
        }
        for way, requests, seconds in measured
    ]


def _seconds_for_the_letter() -> float:
    start = time.perf_counter()
    for result in GptEngine("nl", NO_KNOWLEDGE).draft(_LETTER):
        if isinstance(result, Failure):
            raise Unavailable(result.reason)
    return time.perf_counter() - start
