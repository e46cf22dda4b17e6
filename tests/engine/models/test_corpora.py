import tarfile
from io import BytesIO

from simplify_engine.models.catalogue import CORPORA


def test_only_the_wanted_folders_of_the_corpora_are_kept(tmp_path):
    with tarfile.open(tmp_path / "data.tar.bz2", "w:bz2") as package:
        for name in ("wordnet/data.noun", "wordnet31/data.noun", "brown/ca01", "brown.xml"):
            package.addfile(tarfile.TarInfo(f"lib/nltk_data/corpora/{name}"), BytesIO())
    CORPORA.install(tmp_path, tmp_path / "kept")
    kept = {path.relative_to(tmp_path / "kept").as_posix() for path in tmp_path.glob("kept/**/*") if path.is_file()}
    assert kept == {"wordnet/data.noun", "brown/ca01"}
