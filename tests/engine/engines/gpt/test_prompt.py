import pytest

from simplify_engine.engines.base import Sentence
from simplify_engine.engines.gpt import DEFAULT_INSTRUCTIONS, WISHES, GptEngine
from simplify_engine.engines.gpt.examples import most_similar
from simplify_engine.formats.blocks import Kind
from simplify_engine.knowledge import NO_KNOWLEDGE, Knowledge, Term, VerifiedPair
from tests.gpt_server import completion

PAIRS = [
    VerifiedPair("De vergunning wordt ingetrokken.", "Wij trekken de vergunning in."),
    VerifiedPair("U dient de leges te voldoen.", "U moet de kosten betalen."),
    VerifiedPair("De container wordt geledigd.", "Wij legen de container."),
]


def system(request):
    return request.body["messages"][0]["content"]


def test_every_request_starts_with_the_same_message(gpt_server, draft):
    draft("De leges zijn reeds voldaan.", knowledge=Knowledge(PAIRS, [Term("leges")]))
    draft("De container is reeds geledigd.", wish="shorter")
    first, second = gpt_server.requests
    assert system(first) == system(second)
    assert DEFAULT_INSTRUCTIONS in system(first)
    assert second.message["wens"] == WISHES["shorter"]


def test_an_admins_instructions_replace_the_rules_but_not_the_protocol(gpt_server, draft):
    draft("U heeft reeds betaald.", instructions="Schrijf $kort {graag}.", knowledge=Knowledge(sender="we"))
    message = system(gpt_server.requests[0])
    assert DEFAULT_INSTRUCTIONS not in message
    assert all(part in message for part in ("Schrijf $kort {graag}.", "[NAAM_1]", 'zichzelf "we"'))


def test_a_paragraph_is_sent_once_for_all_its_sentences(gpt_server, draft):
    first, second = "U heeft reeds betaald.", "Dat was tijdig."
    draft(Sentence("Uw betaling", Kind.HEADING), Sentence(first, after=second), Sentence(second, before=first))
    assert gpt_server.requests[0].message == {
        "alineas": [f"{first} {second}"],
        "zinnen": [{"id": 1, "soort": "kop", "zin": "Uw betaling"}, {"id": 2, "zin": first}, {"id": 3, "zin": second}],
    }


def test_only_the_glossary_terms_that_occur_are_sent(gpt_server, draft):
    glossary = [Term("verhalen", "terugvragen"), Term("dwangsom", explanation="een boete"), Term("leges"), Term("de")]
    draft("Het college verhaalt dwangsommen op derden.", knowledge=Knowledge(glossary=glossary))
    assert gpt_server.requests[0].message["woordenlijst"] == [
        'Schrijf "terugvragen" in plaats van "verhalen".',
        'Laat "dwangsom" staan.',
        '"dwangsom" betekent: een boete',
    ]


def test_each_sentence_gets_its_most_similar_pair_first():
    texts = ["Wanneer worden de containers geledigd?", "De leges dient u contant te voldoen."]
    assert most_similar(Knowledge(PAIRS), texts, 2) == [PAIRS[2], PAIRS[1]]


def test_one_template_gives_one_example():
    pairs = [VerifiedPair(f"U dient € {amount} te voldoen.", f"Betaal € {amount}.") for amount in range(50)]
    assert most_similar(Knowledge([PAIRS[0], *pairs]), ["U dient te betalen."], 5) == [pairs[-1], PAIRS[0]]


def test_a_candidate_records_its_model_and_prompt(gpt_server):
    [[candidate]] = GptEngine("nl", NO_KNOWLEDGE).draft([Sentence("U heeft reeds betaald.")])
    model, prompt = dict(candidate.trace).values()
    assert model == "mock"
    assert prompt == "\n\n".join(message["content"] for message in gpt_server.requests[0].body["messages"])


@pytest.mark.parametrize("spelling", ["paper", "Paper"])
def test_the_papers_prompt_is_one_line_and_is_masked(gpt_server, draft, monkeypatch, spelling):
    monkeypatch.setenv("KLAARTAAL_GPT_PROMPT", spelling)
    gpt_server.respond = lambda request: completion('"Mevrouw [NAAM_1] heeft al betaald."')
    assert draft("Mevrouw Oomen heeft reeds betaald.", knowledge=Knowledge(PAIRS)) == [
        "Mevrouw Oomen heeft al betaald."
    ]
    line = "Can you simplify the following sentence in Dutch: Mevrouw [NAAM_1] heeft reeds betaald."
    assert gpt_server.requests[0].body["messages"] == [{"role": "user", "content": line}]
