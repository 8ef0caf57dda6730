"""Sorts the lines of board text into headers, lines of cards, and prose to be passed over."""

import re
from collections.abc import Container
from dataclasses import dataclass, field
from itertools import pairwise
from typing import NamedTuple

from freecell.formats.spelling import is_gap, read_cards, read_foundation
from freecell.i18n import _
from freecell.model.cards import Card, Cards
from freecell.model.errors import UnreadableError, excerpt

# Room for a long forum post around the board, and still read in a blink.
_MAX_LINES, _MAX_SIGNS, _MAX_CARDS = 2_000, 100_000, 600

_SEPARATORS = ",;|\t"
_WORD = re.compile(r"[^\s,;|]+")
_LOOSE_SUIT = re.compile(r"(?i)\b(10|[2-9ATJQK]) ([HCDS♥♡❤♣♧♦♢♠♤])(?![\w-])")
_LISTS = re.compile(r"(?:\b(\w++) ?[:=]\s*+)?\[\s*+((?:\[[^\[\]]*+\][\s,]*+){2,}+)\]")
_NAMES = (
    r"(?P<foundations>foundations?|founds?|home(?: ?cells)?)"
    r"|(?P<cells>free[ _-]?cells?|cells?|fc|reserves?)"
    r"|(?P<variant>variant)"
)
_HEADER = re.compile(rf"(?i)[\s,;|]*+(?:{_NAMES})\b(?P<colon> ?[:=])?[,;|\t]?")
_NEXT_HEADER = re.compile(rf"(?i)\b(?:{_NAMES}):(?! ?[a-z]+ ?=)")
_LONE_HEADER = rf"(?im)^ *+((?:{_NAMES}):) *+\n(?=(?: *+[^\s:]{{1,5}}(?!\S))++ *+$)"
_LABEL = re.compile(
    r"""(?ix)[\s,;|]*+(?:
        (?:(?P<column>column|col\.?|cascade|stack|pile|[ct](?=[0-9]+:))|(?P<row>row|r))?
        [ ]?(?P<number>[0-9]{1,2})
    )?(?:[ ]?(?P<colon>:)[ ]?|(?(number)[.)]?(?:[,;|\t ]|$)|(?!)))  # A colon, or a number.
    """
)
_DISPLAY_HOMES = re.compile(r"(?:\b[HCDS]-(?:10|[0-9ATJQK]) *+){4}$")
_DISPLAY_RULER = re.compile(r"( *+)(?:--- *+){1,4}")


class Line(NamedTuple):
    """A line of the table. Whether it is a row or a column is not known yet."""

    number: int
    slots: tuple[Card | None, ...]  # None is a gap: an empty field, or a dash.
    spans: tuple[tuple[int, int], ...]  # Where the slots stand, if only spaces part them.
    says: str  # "column" or "row"; or ":" after a number, which both may have.
    label: int | None
    start: int  # After the label.

    @property
    def cards(self) -> Cards:
        return tuple(card for card in self.slots if card)


@dataclass
class Sheet:
    """All that the text says, not yet checked against any variant."""

    lines: list[Line] = field(default_factory=list)
    cells: list[Card | None] = field(default_factory=list)
    foundations: list[Card] = field(default_factory=list)  # The top cards; rank 0 where empty.
    variant: str = ""
    header_lines: dict[str, int] = field(default_factory=dict)
    margin: int = 0  # The headers' indent.
    is_export: bool = False  # It has PySolFC's headers.
    blanks: Container[int] = ()  # The numbers of the first empty lines.
    # What to say if these cards are missed. With no cards, it is a fault in any case.
    faults: list[tuple[Cards, str]] = field(default_factory=list)

    @property
    def rows(self) -> list[Line]:
        return [line for line in self.lines if line.cards]


def read_sheet(text: str, *, values_below: bool = False) -> Sheet:
    """With `values_below`, a header with nothing after it takes the table's first line."""
    if len(re.findall(r"(?m)^ *+[^ \n]", text)) > _MAX_LINES or (
        len(text) - text.count(" ") - text.count("\n") > _MAX_SIGNS
    ):
        raise UnreadableError(_("This is too much text to be one board"))
    above_header = r"(?=.*\n *+(?:found|home|free|cell|fc))"
    text = re.sub(_LONE_HEADER + ("" if values_below else above_header), r"\n\1 ", text)
    if _LISTS.search(text):  # As in JSON, where a line may break anywhere.
        text = re.sub(r"\[[^\[\]]*+\]|\{[^{}\[]*+\}", lambda part: " ".join(part[0].split()), text)
        text = _LISTS.sub(_lists_as_lines, text)
    text = re.sub(r"(?m)^.*[;|/:].*", _with_groups_as_lines, text)
    lines = [
        (n, _tidied(line))
        for n, line in enumerate(text.rstrip("\n").split("\n"), 1)
        if line.strip(" ")
    ]
    first_lines = enumerate(text[:_MAX_SIGNS].splitlines()[:_MAX_LINES], 1)
    sheet = Sheet(blanks={number for number, line in first_lines if not line.strip()})
    interruption = ""
    for (number, content), (_next, below) in pairwise([*lines, (0, "")]):
        if _read_headers(sheet, number, content) or _read_display(sheet, number, content, below):
            continue
        if content.lstrip().startswith(("#", "//")):
            continue
        line, strays = _read_line(number, content)
        fault = _not_a_card(strays[0], number) if strays else interruption if line.cards else ""
        is_marked = line.says == "column" and line.label is None
        if not strays or is_marked or len(line.cards) > len(strays):
            sheet.faults += [((), fault)] if fault else []
            _add_line(sheet, line)
        elif any(map(str.isalnum, "".join(strays))):
            # Prose may stand above the table and below it, but not inside.
            interruption = interruption or (fault if sheet.rows else "")
            sheet.faults += [(line.cards, fault)] if line.cards else []
    _check_size(sheet.rows)
    return sheet


def _check_size(rows: list[Line]) -> None:
    """Lining up rows takes time by the square. Dashes between the cards count as cards."""
    cards = sum(len(row.spans or row.cards) for row in rows)
    if cards > _MAX_CARDS or any(len(row.slots) * len(rows) > _MAX_SIGNS for row in rows):
        raise UnreadableError(_("This is too much text to be one board"))


def _lists_as_lines(match: re.Match[str]) -> str:
    colon = ":" if re.match("(?i)col|cascade|stack|pile|tableau", match[1] or "") else ""
    return "\n" + "".join(f"{colon}{each}\n" for each in re.findall(r"\[.*?\]", match[2]))


def _with_groups_as_lines(match: re.Match[str]) -> str:
    """As in `7D TD TH / AD 7S / …`, or clean text that has lost its line breaks."""
    for sign in ";|/:":
        groups = re.split(r"(?<!\S):" if sign == ":" else re.escape(sign), match[0])
        cards = ([word for word in _WORD.findall(group) if read_cards(word)] for group in groups)
        if len(groups) > 3 and sum(len(each) > 1 for each in cards) > 1:
            lines = "\n:".join(groups) if sign == ":" else "\n".join(groups)
            return re.sub(r"(?i)\bvariant:", r"\n\g<0>", lines)
    return match[0]


def _tidied(line: str) -> str:
    """Takes off brackets, and keeps the cards lined up."""
    line = re.sub(r"\[ *+\]|\( *+\)", lambda gap: " - ".ljust(len(gap[0])), line)
    line = _LOOSE_SUIT.sub(r"\1\2 ", re.sub(r"[\[\](){}]", " ", line))
    is_framed = line.lstrip().startswith("|") and line.rstrip().endswith("|")  # As in Markdown.
    return re.sub("^ +$", "-", line.strip()[1:-1]) if is_framed else line


def _add_line(sheet: Sheet, line: Line) -> None:
    """Cards under a heading such as "Column 3:" belong to that column."""
    above = sheet.lines[-1] if sheet.lines else line
    if line.label is None and not line.says and above.label is not None and above.says:
        sheet.lines[-1] = above._replace(slots=above.slots + line.slots, spans=())
    else:
        sheet.lines.append(line)


def _read_headers(sheet: Sheet, number: int, text: str) -> bool:
    """Notes the headers on a line, and says whether there were any."""
    if not (first := _HEADER.match(text)):
        return False
    starts = [header.start() for header in _NEXT_HEADER.finditer(text, first.end())]
    for start, end in pairwise([0, *starts, len(text)]):
        if not _read_header(sheet, number, text[start:end]):
            return start > 0
    return True


def _read_header(sheet: Sheet, number: int, text: str) -> bool:
    if not (header := _HEADER.match(text)):
        return False
    kind = next(name for name in ("foundations", "cells", "variant") if header[name])
    values = text[header.end() :]
    words = _WORD.findall(values)
    # "FreeCell: game 617" and "Foundations are empty" are titles.
    if kind == "variant":
        if not header["colon"] and not re.fullmatch(r"\S+( \w+=\w+)*", " ".join(words)):
            return False
    elif not header["colon"] or header[kind].lower() in ("freecell", "free cell"):
        is_value = read_foundation if kind == "foundations" else read_cards
        if not words or not all(is_value(word) or is_gap(word) for word in words):
            return False
    sheet.margin = len(text) - len(text.lstrip()) if not sheet.header_lines else sheet.margin
    if words:
        sheet.is_export |= header[kind] in ("FC", "Founds")
        _note_header(sheet, kind, number)
        _read_values(sheet, kind, number, values)
    return True


def _read_display(sheet: Sheet, number: int, text: str, below: str) -> bool:
    """The top of Freecell Solver's display: on each line, four cells or a deck's foundations."""
    homes, ruler = _DISPLAY_HOMES.search(text), _DISPLAY_RULER.fullmatch(below)
    is_begun = "display" in sheet.header_lines and not sheet.rows
    if not homes and not (ruler and is_begun):
        return is_begun and bool(_DISPLAY_RULER.fullmatch(text))
    cells = text[: homes.start()] if homes else text
    if _read_slots(cells)[1]:
        return False
    if not is_begun:
        for kind in "foundations", "display", *["cells"] * bool(ruler or cells.strip()):
            _note_header(sheet, kind, number)
    if homes:
        _read_values(sheet, "foundations", number, homes[0])
    if ruler and homes and cells.endswith(" " * 8):  # The first line often loses its indent.
        cells = cells.rjust(24 + len(ruler[1]))
    total = len(sheet.cells) + (below.count("---") if ruler else 0)
    if not _DISPLAY_RULER.fullmatch(text):
        _read_values(sheet, "cells", number, " " + cells.removeprefix(ruler[1] if ruler else ""))
    sheet.cells += [None] * (total - len(sheet.cells))
    return True


def _note_header(sheet: Sheet, kind: str, number: int) -> None:
    if kind in sheet.header_lines:
        message = _("Line {line} repeats the header of line {first}; give one board at a time")
        raise UnreadableError(message.format(line=number, first=sheet.header_lines[kind]))
    sheet.header_lines[kind] = number


def _read_values(sheet: Sheet, kind: str, number: int, text: str) -> None:
    strays = []
    if kind == "variant":
        sheet.variant = " ".join(_WORD.findall(text))
    elif kind == "foundations":
        words = _WORD.findall(re.sub(r"(?<=[^\s,;|:=])[:=] ", "-", text))
        sheet.foundations += filter(None, map(read_foundation, words))
        strays = [
            word for word in words if not (read_foundation(word) or is_gap(word) or word == "0")
        ]
    elif re.fullmatch(r"(?: {4}|  \w\w| 10\w)*+", text := text.rstrip(_SEPARATORS + " ")):
        # Freecell Solver gives each cell four characters, and leaves an empty one blank.
        slots, strays = _read_slots(",".join(re.findall("....", text)))
        sheet.cells += slots
    else:
        slots, strays = _read_slots(text)
        sheet.cells += slots
    sheet.faults += [((), _not_a_card(word, number)) for word in strays[:1]]


def _read_line(number: int, text: str) -> tuple[Line, list[str]]:
    """The line, and those of its words that are neither cards nor gaps."""
    says, index, start = "", None, 0
    if label := _LABEL.match(text):
        index, start = int(label["number"]) if label["number"] else None, label.end()
        is_column = label["column"] or index is None
        says = "row" if label["row"] else "column" if is_column else label["colon"] or ""
    slots, strays = _read_slots(text[start:])
    spans = tuple(word.span() for word in _WORD.finditer(text, start))
    is_spaced = len(spans) == len(slots) and not any(sign in text for sign in _SEPARATORS)
    return Line(number, tuple(slots), spans if is_spaced else (), says, index, start), strays


def _read_slots(text: str) -> tuple[list[Card | None], list[str]]:
    """A word that is no card leaves a gap."""
    slots: list[Card | None] = []
    strays = []
    for part in text.split(next((sign for sign in _SEPARATORS if sign in text), None)):
        for word in _WORD.findall(part) or ["-"]:
            cards = read_cards(word.removesuffix("."))
            slots += cards or [None]
            strays += [] if cards or is_gap(word) else [word]
    return slots, strays


def _not_a_card(word: str, line: int) -> str:
    return _("“{text}” on line {line} is not a card").format(text=excerpt(word), line=line)
