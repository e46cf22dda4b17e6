from io import BytesIO

from django.http import FileResponse


def safe_name(name: str) -> str:
    return "".join(character for character in name if character.isprintable() and character not in "/\\:")


def attachment(name: str, data: bytes) -> FileResponse:
    """A file that the browser saves and never shows, whatever is in it or in its name."""
    return FileResponse(BytesIO(data), as_attachment=True, filename=safe_name(name))
