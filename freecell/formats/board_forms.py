"""The forms in which lines make up a table. Each gives every card its place, or declines."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import accumulate, pairwise, takewhile, zip_longest
from math import gcd

from freecell.formats.board_sheet import Line, Sheet
from freecell.model.cards import DECK, Card, Cards
from freecell.model.variants import VARIANTS, FreeCell

Columns = tuple[Cards, ...]

_DEALT = {variant.dealt_lengths for variant in VARIANTS.values()}


def readings(sheet: Sheet, variant: FreeCell, *, unseen_edges: bool) -> set[Columns]:
    """With `unseen_edges`, blanks may stand for the first and the last columns."""
    width, rows = variant.columns, sheet.rows
    if any(line.says == "column" for line in sheet.lines):
        marked = tuple(each.cards for each in sheet.lines if each.cards or each.says)
        return {marked} if len(marked) == width else set()
    if display := under_ruler(sheet):
        return {display} if len(display) == width else set()
    across, down = _as_rows(sheet, variant, unseen_edges), _as_columns(sheet, width, unseen_edges)
    # No column has gaps. The first line may be the cells, which stand apart from the rows.
    is_spaced = any(_spaced_rows(part, width) for part in (rows, rows[1:]))
    has_gaps = is_spaced or _gapped(rows)
    if down and rows and rows[0].says == ":" and not (is_spaced or (has_gaps and across)):
        return {down}
    return across | ({down} if down and (is_dealt(down, variant) or not has_gaps) else set())


def is_dealt(columns: Columns, variant: FreeCell) -> bool:
    return tuple(map(len, columns)) in (variant.dealt_lengths, *_DEALT)


def may_be_rows(lengths: Sequence[int], variant: FreeCell) -> bool:
    """Whether lines of so many cards could well be rows that have lost their gaps."""
    width = variant.columns
    if not lengths or lengths[0] > width or sorted(lengths, reverse=True) != list(lengths):
        return False
    turned = [sum(length > n for length in lengths) for n in range(width)]
    as_columns, as_rows = (
        sum(abs(a - b) for a, b in zip_longest(shape, variant.dealt_lengths, fillvalue=0))
        for shape in (lengths, turned)
    )
    # A deal's columns never get longer either, and stay so for the first few moves.
    return 2 * as_columns >= as_rows or (lengths[0] == width and lengths[-1] < width / 2)


def shows_gaps(rows: list[Line], width: int) -> bool:
    """A margin, or a separator at the end of each line, is no sign that the gaps were kept."""
    gaps = {row.slots.count(None) for row in rows}
    is_padded = len({len(row.slots) for row in rows}) == 1 and (any(gaps) or rows[0].says == "row")
    return is_padded or len(gaps) > 1 or bool(_gapped(rows) or _spaced_rows(rows, width))


def best_effort(sheet: Sheet, width: int) -> Columns:
    """For the editor, where no form fits."""
    lines = [line for line in sheet.lines if line.cards or line.says]
    is_wide = any(len(line.cards) > width or line.says == "column" for line in lines)
    if is_wide or (len(lines) == width and not _spaced_rows(lines, width)):
        return tuple(line.cards for line in lines[:width])
    rows = next(iter(_spaced_rows(lines, width)), lines)
    return tuple(map(_cards, zip_longest(*(row.slots for row in rows))))[:width]


def under_ruler(sheet: Sheet) -> Columns:
    """Freecell Solver's display, where ` --  --  --` shows the place of every column."""
    for ruler in takewhile(lambda line: not line.cards, sheet.lines):
        width = len(ruler.spans)
        edges = [edge - ruler.spans[0][0] for span in ruler.spans for edge in span]
        if width > 3 and edges == list(range(0, 4 * width, 2)):
            rows = _under(ruler, range(width), sheet.rows)
            fits = len(rows) == len(sheet.rows) and all(all(row.slots) for row in sheet.rows)
            return _hanging([ruler, *rows], width, skip=1) if fits else ()
    return ()


def under_top_row(sheet: Sheet, variant: FreeCell) -> Iterator[Sheet]:
    """As on the screen: the first line has the cells, and to their right the foundations."""
    if sheet.cells or sheet.foundations or len(sheet.rows) < 2:
        return
    top, first = sheet.rows[:2]
    lines = [line for line in sheet.lines if line.number > top.number]
    table = replace(
        sheet, lines=lines, header_lines={"cells": top.number, "foundations": top.number}
    )
    for columns in _as_rows(table, variant, unseen_edges=True):
        for places in _top_places(top, first, columns):
            held = {place: card for place, card in places if place < variant.cells - 0.5}
            if set(held) <= set(range(variant.cells)):
                cells = [held.get(place) for place in range(variant.cells)]
                homes = [card for place, card in places if card and place not in held]
                yield replace(table, cells=cells, foundations=homes)


def _top_places(
    top: Line, first: Line, columns: Columns
) -> Iterator[list[tuple[float, Card | None]]]:
    """Over which column each card of the top row stands."""
    filled = [number for number, column in enumerate(columns) if column]
    if None in top.slots or not top.spans:
        yield list(enumerate(top.slots))
    elif len(first.spans) == len(filled) > 1:
        for above, below in _spacings([top, first]):
            for side in 0, 1:
                left, right = below.spans[0][side], below.spans[-1][side]
                steps = ((span[side] - left) * (filled[-1] - filled[0]) for span in above.spans)
                places = (filled[0] + step / (right - left) for step in steps)
                yield list(zip(places, top.slots, strict=True))


def _as_columns(sheet: Sheet, width: int, unseen_edges: bool) -> Columns:
    """Lines without cards are empty columns only where exactly those are needed."""
    filled = {line.number: line.cards for line in sheet.rows}
    labels = {line.says for line in sheet.lines}
    choices: list[Sequence[int]] = [[ln.number for ln in sheet.lines if ln.cards or ln.says]]
    # While the whole pack is still in the columns, an empty one is far less likely than a slip.
    if sum(map(len, filled.values())) % len(DECK) and not any(labels):
        choices += [[line.number for line in sheet.lines if line.cards or _is_empty_column(line)]]
        choices += [range(min(filled), max(filled) + 1)]
    if sheet.is_export and unseen_edges:  # PySolFC has a line for each column under its headers.
        first = max(sheet.header_lines.get(kind, 0) for kind in ("cells", "foundations")) + 1
        choices += [[n for n in range(first, first + width) if n in filled or n in sheet.blanks]]
    fitting = (each for each in choices if len(each) == width and filled.keys() <= set(each))
    return () if "row" in labels else tuple(filled.get(n, ()) for n in next(fitting, ()))


def _is_empty_column(line: Line) -> bool:
    """A lone dash, a bare label or a spreadsheet's empty line is one; a ruler is not."""
    if line.spans:
        return len(line.spans) == 1 and line.spans[0][1] - line.spans[0][0] <= len("empty")
    return bool(line.slots) or line.label is not None


def _as_rows(sheet: Sheet, variant: FreeCell, unseen_edges: bool) -> set[Columns]:
    width, rows = variant.columns, sheet.rows
    if spaced := _spaced_rows(rows, width):
        tables = [
            _with_edges(each, width, sheet.margin) if unseen_edges else each for each in spaced
        ]
        return {_hanging(table, width) for table in tables} - {()}
    has_gaps = any(None in row.slots for row in rows) or shows_gaps(rows, width)
    if has_gaps and (columns := _hanging(rows, width)):
        return {columns}
    # Without gaps to go by, only the rows of a fresh deal show where each card belongs.
    columns = tuple(map(_cards, zip_longest(*(row.cards for row in rows))))
    is_full = len(columns) == width and all(len(row.cards) == width for row in rows[:-1])
    is_clear = is_full and (len(rows[-1].cards) == width or rows[-1] not in _gapped(rows))
    return {columns} if is_clear and is_dealt(columns, variant) else set()


def _hanging(rows: list[Line], width: int, skip: int = 0) -> Columns:
    """The columns, if there are just enough and each hangs from the top without a gap."""
    fields = [places[skip:] for places in zip_longest(*(row.slots for row in rows))]
    used = [places for places in fields if any(places)]
    if len(used) == width:
        fields = used  # The others are margins.
    elif fields and any(fields[0]) and not any(map(any, fields[width:])):
        fields = fields[:width]
    fits = len(fields) == width and all(all(each[: len(_cards(each))]) for each in fields)
    return tuple(map(_cards, fields)) if fits else ()


def _gapped(rows: list[Line]) -> list[Line]:
    """The lines in which a gap comes before a card, a margin aside."""
    margin = min((row.slots.index(row.cards[0]) for row in rows if row.cards), default=0)
    return [row for row in rows if row.slots[margin : margin + len(row.cards)] != row.cards]


def _spaced_rows(rows: list[Line], width: int) -> list[list[Line]]:
    """Where spaces keep each card under one in the first row: the rows with their gaps put in."""
    tables = []
    for lines in _spacings(rows):
        steps = _steps(lines[0])
        is_full = len(steps) == width - 1
        places = accumulate((1 if is_full else round(s / min(steps)) for s in steps), initial=0)
        table = _under(lines[0], list(places), lines)
        if len(table) == len(rows) and _gapped(table):
            tables.append(table)
    return tables


def _spacings(rows: list[Line]) -> Iterator[list[Line]]:
    """As they stand, and as they would if `10` and longer labels did not push the rest along."""
    if rows and all(row.spans for row in rows):
        yield rows
        yield [row._replace(spans=tuple(_unpushed(row, row.start - rows[0].start))) for row in rows]


def _unpushed(row: Line, push: int) -> Iterator[tuple[int, int]]:
    for (start, end), card in zip(row.spans, row.slots, strict=True):
        extra = end - start - 2 if card else 0
        yield start - push, end - push - extra
        push += extra


def _steps(row: Line) -> list[int]:
    """From each card to the next, by their left or their right edges, whichever are more even."""
    sides = ([after[side] - span[side] for span, after in pairwise(row.spans)] for side in (0, 1))
    return max(sides, key=lambda steps: gcd(*steps))


def _under(head: Line, places: Sequence[int], rows: list[Line]) -> list[Line]:
    """Stops at a row with a card that stands under none of `head`."""
    starts, ends = (
        {span[side]: n for span, n in zip(head.spans, places, strict=True)} for side in (0, 1)
    )
    table: list[Line] = []
    for row in rows:
        slots: list[Card | None] = []
        for (start, end), card in zip(row.spans, row.slots, strict=False):
            if (place := starts.get(start, ends.get(end, -1))) < len(slots):
                return table
            slots += [*[None] * (place - len(slots)), card]
        table += [row._replace(slots=tuple(slots))] if slots else []
    return table


def _with_edges(rows: list[Line], width: int, margin: int) -> list[Line]:
    """The indent counts the empty columns at the left, if the spacing leaves no doubt."""
    first, steps = rows[0], _steps(rows[0])
    pitch = min(steps, default=0)
    if pitch not in (3, 4, 5) or gcd(*steps) != pitch:  # A wider step could hide a column.
        return rows
    left, rest = divmod(max(0, first.spans[0][0] - (first.start or margin)), pitch)
    right = width - left - len(first.slots)
    if right < 0 or (left and rest > pitch - 3):
        return rows
    return [row._replace(slots=(None,) * left + row.slots + (None,) * right) for row in rows]


def _cards(places: Sequence[Card | None]) -> Cards:
    return tuple(card for card in places if card)
