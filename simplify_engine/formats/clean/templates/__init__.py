"""The fixed parts of new documents."""

from pathlib import Path

from simplify_engine.formats.blocks import Kind

STYLES = {
    Kind.LIST_ITEM: "Lijstalinea",
    Kind.TABLE_CELL: "Tabeltekst",
    Kind.FOOTNOTE: "Noot",
    Kind.ADDRESS: "Adres",
    Kind.REFERENCE: "Gegevens",
    Kind.SIGNATURE: "Handtekening",
    Kind.FURNITURE: "Briefhoofd",
}
"""The paragraph styles that both the Word and the Writer template have."""


def template(name: str) -> bytes:
    return (Path(__file__).parent / name).read_bytes()
