"""Converting office files with LibreOffice, where that is installed."""

import shutil
from pathlib import Path, PurePath
from tempfile import TemporaryDirectory

from simplify_engine.errors import Unavailable
from simplify_engine.formats import limits, programs, signatures
from simplify_engine.formats.blocks import File
from simplify_engine.i18n import gettext as _

# Left to guess, LibreOffice reads a damaged file as plain text and calls that a success.
_IMPORT_FILTERS = {".doc": "MS Word 97", ".rtf": "Rich Text Format", ".docx": "MS Word 2007 XML", ".odt": "writer8"}
SUFFIXES = tuple(_IMPORT_FILTERS)

_SETTINGS = [
    ("Common/Security/Scripting", "DisableMacrosExecution", "true"),
    ("Common/Security/Scripting", "DisableActiveContent", "true"),
    ("Common/Security/Scripting", "BlockUntrustedRefererLinks", "true"),
    ("Common/Security/Scripting", "MacroSecurityLevel", "3"),
]
_PROFILE = '<oor:items xmlns:oor="http://openoffice.org/2001/registry">{}</oor:items>'.format(
    "".join(
        f'<item oor:path="/org.openoffice.Office.{path}"><prop oor:name="{name}"><value>{value}</value></prop></item>'
        for path, name, value in _SETTINGS
    )
)


def program() -> str | None:
    return shutil.which("soffice") or shutil.which("libreoffice")


def convert(file: File, suffix: str) -> File:
    """The office file in the format of a suffix such as ".docx" or ".pdf". Runs no macro and follows no link."""
    soffice = program()
    if soffice is None:
        raise Unavailable(_("This file needs LibreOffice. Install libreoffice-writer, or save the file as .docx."))
    real = signatures.real_suffix(file.data)
    if real is None or real not in _IMPORT_FILTERS:
        raise signatures.damaged()
    with TemporaryDirectory(prefix="klaartaal-") as name:
        folder = Path(name)
        source, result = folder / f"letter{real}", folder / "out" / f"letter{suffix}"
        source.write_bytes(file.data)
        # A profile of its own lets conversions run side by side, and leaves no trace of the letter.
        (folder / "profile/user").mkdir(parents=True)
        (folder / "profile/user/registrymodifications.xcu").write_text(_PROFILE)
        command = [soffice, f"-env:UserInstallation={(folder / 'profile').as_uri()}", "--headless", "--norestore"]
        command += [f"--infilter={_IMPORT_FILTERS[real]}", "--convert-to", suffix.lstrip(".")]
        programs.run([*command, "--outdir", str(result.parent), str(source)], limits.MAX_PROGRAM_SECONDS, TMPDIR=name)
        if not result.exists():
            raise signatures.damaged()
        return File(PurePath(file.name).stem + suffix, result.read_bytes())
