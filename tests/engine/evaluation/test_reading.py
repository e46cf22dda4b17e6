from simplify_engine.evaluation import reading
from simplify_engine.evaluation.sample_pdf import Text, write_pdf


def test_each_format_is_compared_with_its_library_and_with_a_shorter_file(monkeypatch, tmp_path):
    monkeypatch.setattr(reading, "_SHORT", 1)
    monkeypatch.setattr(reading, "_LONG", 2)
    (tmp_path / "brief.pdf").write_bytes(write_pdf([[Text("Wij bellen u.", 70, 200)]]))
    compared = {(row["file"], row["against"]) for row in reading.benchmark([tmp_path / "brief.pdf"])}
    assert compared >= {
        ("1 pages.docx", "python-docx"),
        ("2 pages.docx", "1 pages.docx"),
        ("1 pages.pdf", "pypdfium2"),
        ("2 pages.pdf", "1 pages.pdf"),
        ("brief.pdf", "pypdfium2"),
    }
