"""From the bytes of a file or the clipboard to plain text."""

import codecs
import html
import re
import unicodedata

from freecell.i18n import _
from freecell.model.errors import UnreadableError

MAX_INPUT = 2**20

_PICTURES = (b"\x89PNG", b"\xff\xd8\xff", b"GIF87a", b"GIF89a", b"%PDF-")
_INVISIBLE = re.compile("[\x1a\xad\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufe0e\ufe0f\ufeff]")
_ENTITY = re.compile(r"&#?\w{1,8};")
_DASHES = re.compile("[\u2010-\u2015\u2212]")


def check_size(data: bytes | str) -> None:
    if len(data) > MAX_INPUT:
        raise UnreadableError(_("This is over 1 MiB, far too large for a game"))


def plain_text(data: bytes | str) -> str:
    """Decodes the data, and undoes what word processors and web pages do to spaces and dashes."""
    check_size(data)
    is_picture = isinstance(data, bytes) and data.startswith(_PICTURES)
    text = (data if isinstance(data, str) else _decode(data)).rstrip("\0")
    if is_picture or "\0" in text:
        raise UnreadableError(_("This is not text; a picture or a document cannot be read"))
    text = unicodedata.normalize("NFKC", _ENTITY.sub(lambda match: html.unescape(match[0]), text))
    return _DASHES.sub("-", _INVISIBLE.sub("", text))


def _decode(data: bytes) -> str:
    if data.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return data.decode("utf-32", "replace")
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16", "replace")
    # Without its mark, UTF-16 shows in the zero half of each Latin letter.
    for encoding, high_bytes in ("utf-16-le", data[1::2]), ("utf-16-be", data[::2]):
        if high_bytes.count(0) > len(data) / 4:
            return data.decode(encoding, "replace")
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError:
        return data.decode("cp1252", "replace")
