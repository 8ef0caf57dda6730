"""Bring the catalogues in assets/locale into line with the source, and compile them.

Run it after changing a message or a translation. It lists what is still to be translated.
"""

import io
import re
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

ROOT = Path(__file__).resolve().parent.parent
LOCALE = ROOT / "assets" / "locale"

_KEYWORDS = {"_": None, "N_": None, "ngettext": (1, 2)}
_PLURAL_FORMS = {"de": "n != 1", "es": "n != 1", "fr": "n > 1"}
_HEADER = """\
Project-Id-Version: freecell
Language: {language}
MIME-Version: 1.0
Content-Type: text/plain; charset=utf-8
Content-Transfer-Encoding: 8bit
Plural-Forms: nplurals=2; plural=({plural});
"""

MessageId = str | tuple[str, ...]  # A tuple holds the singular and the plural.


class _Catalogue(Catalog):
    """Without the dates, addresses and version of Babel that it would put into the header."""

    num_plurals = 2  # Babel would give French and Spanish a third, for whole millions.

    @property  # type: ignore[misc]
    def mime_headers(self) -> list[tuple[str, str]]:
        language = str(self.locale)
        header = _HEADER.format(language=language, plural=_PLURAL_FORMS[language])
        return re.findall("(.+?): (.+)", header)


def source_messages() -> list[MessageId]:
    """In the order of the source, so that the messages of one dialog stay together."""
    found = extract_from_dir(ROOT / "freecell", keywords=_KEYWORDS)
    return list(dict.fromkeys(message for _file, _line, message, _notes, _context in found))


def po_path(language: str) -> Path:
    return LOCALE / language / "LC_MESSAGES" / "freecell.po"


def updated(language: str, messages: list[MessageId]) -> Catalog:
    """A language's catalogue with just these messages. New and reworded ones are left empty."""
    with po_path(language).open("rb") as file:
        old = read_po(file, abort_invalid=True)
    known = {message.id: message for message in old if not message.fuzzy}
    catalogue = _Catalogue(language, header_comment=old.header_comment, fuzzy=False)
    for message in messages:
        if message in known:
            catalogue.add(
                message, known[message].string, user_comments=known[message].user_comments
            )
        else:
            catalogue.add(message, "" if isinstance(message, str) else ("", ""))
    return catalogue


def untranslated(catalogue: Catalog) -> list[object]:
    return [m.id for m in catalogue if not m.string or (m.pluralizable and not all(m.string))]


def compiled(catalogue: Catalog) -> bytes:
    file = io.BytesIO()
    write_mo(file, catalogue)
    return file.getvalue()


def main() -> None:
    messages = source_messages()
    for language in _PLURAL_FORMS:
        catalogue = updated(language, messages)
        with po_path(language).open("wb") as file:
            write_po(file, catalogue, width=100)
        po_path(language).with_suffix(".mo").write_bytes(compiled(catalogue))
        for message in untranslated(catalogue):
            print(f"{language}: {message!r} is not translated")


if __name__ == "__main__":
    main()
