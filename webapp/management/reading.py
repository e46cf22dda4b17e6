from django.core.management.base import OutputWrapper
from django.utils.translation import gettext as _

from simplify_engine.formats.blocks import Document


def warn_of_doubts(document: Document, stderr: OutputWrapper) -> None:
    if document.unread_pages:
        pages = ", ".join(map(str, document.unread_pages))
        stderr.write(_("These pages, or a picture on them, could not be read: {pages}.").format(pages=pages))
    if any(block.ocr for block in document.blocks):
        stderr.write(_("Some of the text was read from a scan. Compare its digits with the original."))
