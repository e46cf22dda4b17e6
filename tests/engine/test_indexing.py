import gc
import threading
from random import Random

import pytest

from simplify_engine.engines.gpt.examples import most_similar
from simplify_engine.engines.learning import learn, sightings
from simplify_engine.engines.memory.index import Approvals
from simplify_engine.indexing import LivePairs, PairIndex, index_of
from simplify_engine.knowledge import Knowledge, VerifiedPair
from simplify_engine.pipeline import Simplifier
from simplify_engine.text.parsing import parse

WORDS = ["wij", "u", "tevens", "thans", "betalen", "voldoen", "Bos", "€ 5", "zes"]
PHRASES = [("tevens",), ("thans",), ("u",), ("wij", "tevens"), ("u", "voldoen")]


def any_pair(random):
    source = " ".join(random.choices(WORDS, k=random.randint(0, 4)))
    old, new = random.choice([("tevens", "ook"), ("thans", "nu"), ("u voldoen", "betaal"), (source, "")])
    return VerifiedPair(source, source.replace(old, new))


def all_it_knows(knowledge, texts):
    approvals, revisions = index_of(knowledge, Approvals), learn(knowledge).revisions
    return (
        list(knowledge.pairs),
        [(approvals.same(text), approvals.similar(text), most_similar(knowledge, [text], 4)) for text in texts],
        dict(revisions.replaced),
        [[(seen.revision.pair, *seen[1:]) for seen in revisions.sightings(phrase)] for phrase in PHRASES],
    )


@pytest.mark.parametrize("seed", range(12))
def test_following_changes_gives_what_a_fresh_start_gives(seed, monkeypatch):
    monkeypatch.setattr(sightings, "LATEST_SENTENCES", 15)
    monkeypatch.setattr(sightings, "LATEST_SIGHTINGS", 4)
    random, live, expected = Random(seed), LivePairs(), {}
    texts = [any_pair(random).source for _ in range(10)]
    for turn in range(60):
        gone = 0.3 if turn < 40 else 0.9
        numbers = random.sample(range(60), random.choice([1, 2, 3, 25]))
        changes = {number: None if random.random() < gone else any_pair(random) for number in numbers}
        live.change(changes)
        expected |= changes
        fresh = [pair for _number, pair in sorted(expected.items()) if pair]
        assert all_it_knows(Knowledge(live), texts) == all_it_knows(Knowledge(fresh), texts)


NOW = [
    VerifiedPair(source, source.replace("momenteel", "nu"))
    for source in ("De balie is momenteel dicht.", "Wij zoeken momenteel een oplossing.")
]


def test_a_habit_comes_and_goes_with_its_pairs():
    live, doc = LivePairs(NOW[:1]), parse("Er is momenteel geen plek.")
    habits = learn(Knowledge(live))
    assert not habits.substitutions(doc)
    live.change({1: NOW[1]})
    assert [found.replacement for found in habits.substitutions(doc)] == ["nu"]
    live.change({0: None})
    assert not habits.substitutions(doc)


def test_no_index_keeps_the_text_of_a_pair_that_is_gone():
    name = "Zwijnenburg"
    live = LivePairs([VerifiedPair(f"{name} is momenteel niet thuis.", f"{name} is nu niet thuis."), NOW[1]])
    knowledge, sought = Knowledge(live), name.lower()[:6]
    assert Simplifier(knowledge=knowledge).simplify(["Er is momenteel geen plek."]) == ["Er is nu geen plek."]
    assert most_similar(knowledge, ["Hij is niet thuis."], 1) == [live[0]]
    assert any(sought in text.lower() for text in texts_within(live))
    live.change({0: None})
    assert not any(sought in text.lower() for text in texts_within(live))


def texts_within(root):
    seen, waiting = set(), [root]
    while waiting:
        each = waiting.pop()
        if isinstance(each, str):
            yield each
        elif id(each) not in seen and not callable(each):
            seen.add(id(each))
            waiting += [*gc.get_referents(each), *(each if isinstance(each, dict) else ())]


def test_threads_look_up_while_another_changes_the_pairs():
    random, live, errors = Random(0), LivePairs(), []
    texts = [any_pair(random).source for _ in range(5)]

    def look():
        try:
            for _ in range(60):
                all_it_knows(Knowledge(live), texts)
        except Exception as error:
            errors.append(error)

    threads = [threading.Thread(target=look) for _ in range(3)]
    for thread in threads:
        thread.start()
    while any(thread.is_alive() for thread in threads):
        live.change({number: random.choice([None, any_pair(random)]) for number in random.sample(range(80), 45)})
    assert not errors
    assert all_it_knows(Knowledge(live), texts) == all_it_knows(Knowledge(list(live)), texts)


def test_an_index_that_fails_leaves_no_other_out_of_date():
    class Failing(PairIndex):
        def __post_init__(self):
            pass

        def update(self, gone, new):
            if gone:
                raise MemoryError

    live = LivePairs(NOW)
    live.indexed(Failing)
    assert live.indexed(Approvals).same(NOW[0].source)
    with pytest.raises(MemoryError):
        live.change({0: None})
    assert not live.indexed(Approvals).same(NOW[0].source)
