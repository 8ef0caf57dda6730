"""Sorts the lines of board text into headers, lines of cards, and prose to be passed over."""

import re
from dataclasses import dataclass, field, replace

from freecell.formats.spelling import is_gap, read_cards, read_foundation
from freecell.i18n import _
from freecell.model.cards import Card, Cards
from freecell.model.errors import UnreadableError, excerpt

# Room for a long forum post around the board, and still read in a blink.
_MAX_LINES, _MAX_SIGNS = 2_000, 100_000

_SEPARATORS = ",;|\t"
_WORD = re.compile(r"[^\s,;|]+")
_MARKUP = re.compile(
    "[\"'“”‘’`*]"
    r"|[\[<]/?(?:b|br|code|color|font|p|pre|quote)\b[^\]>]{0,40}[\]>]"
    r"|\x1b\[[0-9;]{0,20}m",  # A terminal's colours.
    re.IGNORECASE,
)
_LOOSE_SUIT = re.compile(r"\b(10|[2-9ATJQK]) ([HCDS♥♡❤♣♧♦♢♠♤])(?![\w-])", re.IGNORECASE)
_BETWEEN_LISTS = re.compile(r"""(?<=["']\]), ?(?=\[)""")  # As in [["7D", "TD"], ["AD"]].
_HEADER_NAMES = (
    r"(?P<foundations>foundations?|founds?|home(?: ?cells)?)"
    r"|(?P<cells>free[ -]?cells?|cells?|fc|reserves?)"
    r"|(?P<variant>variant)"
)
_HEADER = re.compile(rf"[\s,;|]*+(?:{_HEADER_NAMES})\b(?P<colon> ?[:=])?[,;|\t]?", re.IGNORECASE)
_NEXT_HEADER = re.compile(rf"\b(?:{_HEADER_NAMES}):", re.IGNORECASE)
_LABEL = re.compile(
    r"""[\s,;|]*+(?:
        (?:(?P<column>column|col\.?|cascade|stack|pile|[ct](?=[0-9]+:))|(?P<row>row|r))?
        [ ]?(?P<number>[0-9]{1,2})
    )?(?:[ ]?(?P<colon>:)|(?(number)[.)]?(?:[,;|\t ]|$)|(?!)))  # A colon, unless it has a number.
    """,
    re.IGNORECASE | re.VERBOSE,
)


@dataclass(frozen=True)
class Line:
    """A line of the table. Whether it is a row or a column is not known yet."""

    number: int
    slots: tuple[Card | None, ...]  # None is a gap: an empty field, or a dash.
    spans: tuple[tuple[int, int], ...] = ()  # Where the words stand, if only spaces part them.
    is_column: bool = False  # It says so, with a colon or a word.
    is_row: bool = False
    label: int | None = None

    @property
    def cards(self) -> Cards:
        return tuple(card for card in self.slots if card)


@dataclass
class Sheet:
    """All that the text says, not yet checked against any variant."""

    lines: list[Line] = field(default_factory=list)
    cells: list[Card | None] = field(default_factory=list)
    foundations: list[Card] = field(default_factory=list)  # The top cards; rank 0 where empty.
    variant: str | None = None
    header_lines: dict[str, int] = field(default_factory=dict)
    # Lines taken for prose though they name cards, and what to say if those cards are missed.
    passed_over: dict[Cards, UnreadableError] = field(default_factory=dict)


def read_sheet(text: str) -> Sheet:
    text = _BETWEEN_LISTS.sub("\n", text)
    lines = [(n, line) for n, line in enumerate(text.splitlines(), 1) if line.strip(" ")]
    signs = sum(len(line.replace(" ", "")) for _number, line in lines)
    if len(lines) > _MAX_LINES or signs > _MAX_SIGNS:
        raise UnreadableError(_("This is too much text to be one board"))
    sheet = Sheet()
    interruption = None
    for number, marked_up in lines:
        content = _without_markup(marked_up)
        if _read_headers(sheet, number, content) or content.lstrip().startswith(("#", "//")):
            continue
        line, strays = _read_line(number, content)
        if not strays:
            if interruption and line.cards:
                raise interruption
            _add_line(sheet, line)
        elif (line.is_column and line.label is None) or len(line.cards) > len(strays):
            raise _not_a_card(strays[0], number)
        elif any(map(str.isalnum, "".join(strays))):
            # Prose may stand above the table and below it, but not inside.
            if not interruption and any(earlier.cards for earlier in sheet.lines):
                interruption = _not_a_card(strays[0], number)
            if line.cards:
                sheet.passed_over[line.cards] = _not_a_card(strays[0], number)
    return sheet


def _add_line(sheet: Sheet, line: Line) -> None:
    """Cards under a heading such as "Column 3:" belong to that column."""
    heading = sheet.lines[-1] if sheet.lines else line
    is_bare = line.label is None and not line.is_column
    if is_bare and heading.is_column and heading.label is not None:
        sheet.lines[-1] = replace(heading, slots=heading.slots + line.slots)
    else:
        sheet.lines.append(line)


def _without_markup(line: str) -> str:
    """Takes off what mail, forums and programs put around cards, and keeps them lined up."""
    line = re.sub(r"^(?: *+>)++ ?", "", _MARKUP.sub("", line))
    line = re.sub(r"[\[\](){}]", " ", re.sub(r"\[ *+\]|\( *+\)", "--", line))
    line = _LOOSE_SUIT.sub(r"\1\2 ", line)
    is_framed = line.lstrip().startswith("|") and line.rstrip().endswith("|")  # As in Markdown.
    return line.strip()[1:-1] if is_framed else line


def _read_headers(sheet: Sheet, number: int, text: str) -> bool:
    """Notes the headers on a line, and says whether there were any."""
    if not (header := _HEADER.match(text)):
        return _read_unlabelled_headers(sheet, number, text)
    kind = next(name for name in ("foundations", "cells", "variant") if header[name])
    following = _NEXT_HEADER.search(text, header.end())
    values = text[header.end() : following.start() if following else None]
    words = _WORD.findall(values)
    # "FreeCell: game 617" and "Foundations are empty" are titles.
    may_be_title = not header["colon"] or header[kind].lower() in ("freecell", "free cell")
    is_value = read_foundation if kind == "foundations" else read_cards
    if kind != "variant" and may_be_title:
        is_header = any(map(is_value, words)) or (bool(words) and all(map(is_gap, words)))
        if not is_header or not all(is_value(word) or is_gap(word) for word in words):
            return False
    elif kind == "variant" and not header["colon"] and len(words) != 1:
        return False
    _note_header(sheet, kind, number, values)
    if following:
        _read_headers(sheet, number, text[following.start() :])
    return True


def _read_unlabelled_headers(sheet: Sheet, number: int, text: str) -> bool:
    """Freecell Solver's own display has the cells and then `H-0 C-0 D-0 S-0`, with no names."""
    if not (match := re.search(r"(?:\b[HCDS]-(?:10|[0-9ATJQK]) *+){4}$", text)):
        return False
    cells = text[: match.start()]
    if not all(read_cards(word) or is_gap(word) for word in cells.split()):
        return False
    if cells.strip():
        _note_header(sheet, "cells", number, " " + cells)
    _note_header(sheet, "foundations", number, match[0])
    return True


def _note_header(sheet: Sheet, kind: str, number: int, values: str) -> None:
    if kind in sheet.header_lines:
        message = _("Line {line} repeats the header of line {first}; give one board at a time")
        raise UnreadableError(message.format(line=number, first=sheet.header_lines[kind]))
    sheet.header_lines[kind] = number
    if kind == "variant":
        sheet.variant = " ".join(_WORD.findall(values)) or None
    elif kind == "cells":
        sheet.cells = _read_cells(number, values)
    else:
        for word in _WORD.findall(re.sub(r"(?<=[^\s,;|:=])[:=] ", "-", values)):
            if top := read_foundation(word):
                sheet.foundations.append(top)
            elif not is_gap(word) and word != "0":
                raise _not_a_card(word, number)


def _read_cells(number: int, text: str) -> list[Card | None]:
    text = text.rstrip(_SEPARATORS + " ")
    slots, strays = _read_slots(text)
    if strays:
        raise _not_a_card(strays[0], number)
    # Freecell Solver gives each cell four characters, and leaves an empty one blank.
    fields = [text[start : start + 4] for start in range(0, len(text), 4)]
    if all(re.fullmatch(r" {4}|  \w\w| 10\w", part) for part in fields):
        return [next(iter(read_cards(part.strip())), None) for part in fields]
    return slots


def _read_line(number: int, text: str) -> tuple[Line, list[str]]:
    """The line, and those of its words that are neither cards nor gaps."""
    label = _LABEL.match(text)
    start = label.end() if label else 0
    slots, strays = _read_slots(text[start:])
    spaced = not any(separator in text for separator in _SEPARATORS)
    spans = tuple(word.span() for word in _WORD.finditer(text, start)) if spaced else ()
    if not label:
        return Line(number, tuple(slots), spans), strays
    is_row = bool(label["row"])
    is_column = not is_row and bool(label["colon"] or label["column"])
    index = int(label["number"]) if label["number"] else None
    return Line(number, tuple(slots), spans, is_column, is_row, index), strays


def _read_slots(text: str) -> tuple[list[Card | None], list[str]]:
    separator = next((sign for sign in _SEPARATORS if sign in text), None)
    slots: list[Card | None] = []
    strays = []
    for part in text.split(separator):
        for word in _WORD.findall(part) or ["-"]:
            if is_gap(word):
                slots.append(None)
            elif cards := read_cards(word.removesuffix(".")):
                slots += cards
            else:
                strays.append(word)
    return slots, strays


def _not_a_card(word: str, line: int) -> UnreadableError:
    message = _("“{text}” on line {line} is not a card")
    return UnreadableError(message.format(text=excerpt(word), line=line))
