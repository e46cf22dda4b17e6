"""Converting office files with LibreOffice, where that is installed."""

import re
import shutil
from pathlib import Path, PurePath

from simplify_engine.errors import Unavailable
from simplify_engine.formats import limits, programs, signatures
from simplify_engine.formats.blocks import File
from simplify_engine.i18n import gettext as _

# Left to guess, LibreOffice reads a damaged file as plain text and calls that a success.
_IMPORT_FILTERS = {".doc": "MS Word 97", ".rtf": "Rich Text Format", ".docx": "MS Word 2007 XML", ".odt": "writer8"}
SUFFIXES = tuple(_IMPORT_FILTERS)

_SETTINGS = Path(__file__).with_suffix(".xcu")

# Under any settings, an INCLUDEPICTURE field in RTF copies a picture from this machine into the letter. Its name can
# be spelled in many ways, so only the fields that letters need stay fields; the others keep the text that they show.
_RTF_FORMATTING = rb"\\(?:a?[bif]|a?fs|cf|cs|fcs|a?lang\w*?|\w+rsid|(?:rtl|ltr|hi|lo|db)ch|noproof|ul)-?\d*(?![a-z])"
_RTF_KEPT_FIELD = rb"(?:MERGEFIELD|DOCPROPERTY|DOCVARIABLE|HYPERLINK|PAGE|NUMPAGES|DATE|TIME|IF|REF|FORMTEXT)\b"
_RTF_OTHER_FIELD = re.compile(rb"\\fldinst(?!(?:[\s{]|%s)*+%s)" % (_RTF_FORMATTING, _RTF_KEPT_FIELD))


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
    with programs.folder() as name:
        folder = Path(name)
        source, result = folder / f"letter{real}", folder / "out" / f"letter{suffix}"
        source.write_bytes(_RTF_OTHER_FIELD.sub(rb"\\fldnone", file.data) if real == ".rtf" else file.data)
        # A profile of its own lets conversions run side by side, and leaves no trace of the letter.
        (folder / "profile/user").mkdir(parents=True)
        shutil.copyfile(_SETTINGS, folder / "profile/user/registrymodifications.xcu")
        command = [soffice, f"-env:UserInstallation={(folder / 'profile').as_uri()}", "--headless", "--norestore"]
        command += [f"--infilter={_IMPORT_FILTERS[real]}", "--convert-to", suffix.lstrip(".")]
        programs.run([*command, "--outdir", str(result.parent), str(source)], limits.MAX_PROGRAM_SECONDS, TMPDIR=name)
        if not result.exists():
            raise signatures.damaged()
        return File(PurePath(file.name).stem + suffix, result.read_bytes())
