"""Writing pairs as a dataset."""

from collections.abc import Mapping, Sequence
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from simplify_engine.corpus.export.records import Record
from simplify_engine.corpus.export.splits import split
from simplify_engine.corpus.export.writers import WRITERS, Files
from simplify_engine.formats.blocks import File

__all__ = ["Record", "export", "files_of", "split", "zipped"]


def export(records: Sequence[Record], form: str, *, in_splits: bool = False) -> File:
    """In one of the formats of WRITERS. It is a ZIP if it has splits, or if the format takes two files."""
    files = files_of(split(records) if in_splits else {"pairs": records}, form)
    if in_splits or len(files) > 1:
        return File("pairs.zip", zipped(files))
    return File(*files.popitem())


def files_of(parts: Mapping[str, Sequence[Record]], form: str) -> Files:
    """An empty split gets no file, since Hugging Face's loader refuses one."""
    return {
        name + suffix: data
        for name, records in parts.items()
        if records or len(parts) == 1
        for suffix, data in WRITERS[form](records).items()
    }


def zipped(files: Files) -> bytes:
    """Without the time of day, so that the same files give the same bytes."""
    with ZipFile(out := BytesIO(), "w") as archive:
        for name, data in files.items():
            archive.writestr(ZipInfo(name), data, ZIP_DEFLATED)
    return out.getvalue()
