import pytest
from django.core.management import call_command


@pytest.fixture
def substitute(tmp_path, capsys):
    def substitute(text, *options, encoding="utf-8"):
        (tmp_path / "words.tsv").write_bytes(text.encode(encoding))
        call_command("substitute", str(tmp_path / "words.tsv"), *options)
        return capsys.readouterr()

    return substitute


def test_each_line_gets_one_line_whatever_is_on_it(substitute):
    text = "Wij zijn reeds klaar.\treeds\r\n\r\nHier staat het niet.\tweg\r\nTevens komt zij.\ttevens\took\r\n"
    printed = substitute(text, encoding="utf-16")
    lines = [line.split("\t") for line in printed.out.splitlines()]
    assert [line[0] for line in lines] == ["al", "", "", "ook"]
    assert max(map(len, lines)) == 10
    assert "3" in printed.err


def test_a_system_of_the_paper_can_be_named(substitute):
    printed = substitute("They purchased a car.\tpurchased\n", "--lang", "en", "--system", "Devlin")
    assert printed.out == "bought\n"


@pytest.mark.parametrize(
    ("text", "cause"),
    [("Een zin zonder tab.", "regel 1"), ("Een zin.\twoord", "niet in de zin"), ("zin " * 3000 + "\tzin", "te lang")],
)
def test_bad_input_gives_one_line(substitute, capsys, text, cause):
    with pytest.raises(SystemExit) as stop:
        substitute(text)
    (line,) = capsys.readouterr().err.splitlines()
    assert stop.value.code == 1
    assert cause in line
