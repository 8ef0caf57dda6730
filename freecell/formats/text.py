"""From the bytes of a file or the clipboard to plain text."""

import math
import re
import unicodedata
from functools import cache

from freecell.i18n import _
from freecell.model.errors import UnreadableError

MAX_INPUT = 2**20

_ENCODINGS = ["utf_8", "cp1252", "latin_1"]
_ENCODINGS += [f"utf_{bits}{order}" for bits in (16, 32) for order in ("", "_le", "_be")]
_PICTURES = (b"\x89PNG", b"\xff\xd8\xff", b"GIF87a", b"GIF89a", b"%PDF-")
_INVISIBLE = re.compile("[\x1a\xad\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufe0e\ufe0f\ufeff]")
_DASHES = re.compile("[\u2010-\u2015\u2212]")
_ENTITY = re.compile(r"&#?\w{1,8};")
_MARKUP = re.compile(
    "[\"'“”‘’`*]"
    r"|[\[<]/?(?:b|br|code|color|font|p|pre|quote)\b[^\]>\n]{0,40}[\]>]"
    r"|\x1b\[[0-9;]{0,20}m",  # A terminal's colours.
    re.IGNORECASE,
)


def check_size(data: bytes | str) -> None:
    if len(data) > MAX_INPUT:
        raise UnreadableError(_("This is over 1 MiB, far too large for a game"))


def plain_text(data: bytes | str) -> str:
    """Decodes the data, and takes off what mail, forums and word processors put around it."""
    check_size(data)
    is_picture = isinstance(data, bytes) and data.startswith(_PICTURES)
    text = (data if isinstance(data, str) else _decode(data)).rstrip("\0")
    if is_picture or "\0" in text:
        raise UnreadableError(_("This is not text; a picture or a document cannot be read"))
    import html  # Here, because its table of names is slow to load.

    unescape = cache(html.unescape)
    text = _ENTITY.sub(lambda match: unescape(match[0]), text)
    # Sign by sign, as normalising a long run of accents at once takes minutes.
    text = text.translate({ord(sign): _plain_sign(sign) for sign in set(text)})
    text = "\n".join((text + ".").splitlines())[:-1]  # The dot keeps the last line's end.
    return re.sub(r"(?m)^(?: *+>)++ ?", "", _MARKUP.sub("", text))


def _plain_sign(sign: str) -> str:
    plain = _DASHES.sub("-", _INVISIBLE.sub("", unicodedata.normalize("NFKC", sign)))
    return plain if plain.isascii() else sign


def _decode(data: bytes) -> str:
    from charset_normalizer import from_bytes

    # It ranks by likeness to prose, which no board has. Ours is the text with the most ASCII.
    texts = map(str, from_bytes(data, cp_isolation=_ENCODINGS, threshold=math.inf))
    return max(texts, key=_share_of_ascii)


def _share_of_ascii(text: str) -> float:
    return (len(text.encode("ascii", "ignore")) - text.count("\0")) / (len(text) or 1)
