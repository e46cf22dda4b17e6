"""Several letters in one download."""

from collections.abc import Sequence
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

from django.utils.translation import gettext as _

from simplify_engine.errors import KlaartaalError
from simplify_engine.formats.writing import suffixes
from webapp.letters.models import Letter
from webapp.responses import safe_name
from webapp.review.outgoing import Outgoing


def bundle(letters: Sequence[Letter]) -> bytes:
    """A ZIP of the ready-to-send copies, with a list of what is unapproved in each and of what had to be left out."""
    data, notes = BytesIO(), []
    with ZipFile(data, "w", ZIP_DEFLATED) as archive:
        for letter in letters:
            outgoing, suffix = Outgoing(letter), suffixes(letter.file_name)[0]
            name = safe_name(f"{letter.title} ({letter.pk}){suffix}")
            try:
                if not (letter.is_read and outgoing.is_ready):
                    raise KlaartaalError(_("Not ready to send, so left out. Its download page says why."))
                archive.writestr(name, outgoing.write(suffix))
                notes.append(f"{name}: {outgoing.unapproved_note}")
            except KlaartaalError as error:
                notes.append(f"{name}: {error}")
        archive.writestr(_("contents") + ".txt", "\r\n".join(notes).encode("utf-8-sig"))
    return data.getvalue()
