"""Decides whether the lines of a board are its columns or its rows. It never guesses."""

from dataclasses import replace
from itertools import pairwise, zip_longest

from freecell.formats.board_census import PACK
from freecell.formats.board_sheet import Line
from freecell.model.cards import Card, Cards
from freecell.model.variants import VARIANTS

Columns = tuple[Cards, ...]


def layouts(lines: list[Line], widths: set[int]) -> list[Columns]:
    """Every way to read the lines as one of these numbers of columns."""
    if any(line.is_column for line in lines):
        columns = tuple(line.cards for line in lines if line.cards or line.is_column)
        return [columns] if len(columns) in widths else []
    rows = _with_aligned_gaps([line for line in lines if line.cards])
    readings = [_by_gaps(rows, width) or _as_dealt_rows(rows, width) for width in widths]
    if not any(line.is_row for line in rows):
        upright = filter(None, (_as_columns(lines, width) for width in widths))
        readings += [c for c in upright if _is_dealt(c) or not _has_inner_gaps(rows)]
    fitting = [columns for columns in readings if columns]
    # A stray separator or blank line must not cast doubt on a fresh deal.
    return [columns for columns in fitting if _is_dealt(columns)] or fitting


def _is_dealt(columns: Columns) -> bool:
    return any(tuple(map(len, columns)) == variant.dealt_lengths for variant in VARIANTS.values())


def _as_columns(lines: list[Line], width: int) -> Columns | None:
    """Lines without cards are empty columns only where exactly those are needed."""
    filled = {line.number: line.cards for line in lines if line.cards}
    marked = [line.number for line in lines if line.cards or _marks_empty_column(line)]
    with_blanks = range(min(filled, default=0), max(filled, default=0) + 1)
    # While the whole pack is still in the columns, an empty one is far less likely than a slip.
    is_under_way = sum(map(len, filled.values())) % len(PACK) != 0
    for numbers in (filled, marked, with_blanks) if is_under_way else (filled,):
        if len(numbers) == width:
            return tuple(filled.get(number, ()) for number in numbers)
    return None


def _marks_empty_column(line: Line) -> bool:
    """A lone dash, a bare label or a spreadsheet's empty line does; a ruler does not."""
    if line.spans:
        return len(line.spans) == 1 and line.spans[0][1] - line.spans[0][0] <= len("empty")
    return bool(line.slots) or line.label is not None


def _as_dealt_rows(rows: list[Line], width: int) -> Columns | None:
    """Without gaps to go by, only the rows of a fresh deal show where each card belongs."""
    if not rows or any(len(row.cards) != width for row in rows[:-1]):
        return None
    last = rows[-1].cards
    if len(last) != width and rows[-1].slots[: len(last)] != last:
        return None
    columns = tuple(_cards(places) for places in zip_longest(*(row.cards for row in rows)))
    return columns if len(columns) == width and _is_dealt(columns) else None


def _by_gaps(rows: list[Line], width: int) -> Columns | None:
    """Rows whose separators or dashes keep the places that have no card."""
    if not any(None in row.slots or row.is_row for row in rows):
        return None
    if not any(None in row.slots for row in rows) and len(rows[-1].slots) < width:
        return None
    fields = list(zip_longest(*(row.slots for row in rows)))
    used = [places for places in fields if any(places)]
    if len(used) == width:
        fields = used  # The others are margins.
    elif any(fields[0]) and not any(map(any, fields[width:])):
        fields = fields[:width]
    columns = tuple(map(_cards, fields))
    hangs_from_the_top = all(
        places[: len(column)] == column for places, column in zip(fields, columns, strict=True)
    )
    return columns if len(columns) == width and hangs_from_the_top else None


def _has_inner_gaps(rows: list[Line]) -> bool:
    """Whether a gap comes before a card, a margin aside. No column has one."""
    margin = min((row.slots.index(row.cards[0]) for row in rows), default=0)
    return any(row.slots[margin : margin + len(row.cards)] != row.cards for row in rows)


def _with_aligned_gaps(rows: list[Line]) -> list[Line]:
    """Where spaces alone line the cards up under the first row, makes their gaps explicit."""
    if not rows or any(len(row.spans) != len(row.slots) for row in rows):
        return rows
    places = _places(rows[0].spans)
    starts = {start: n for n, (start, _end) in enumerate(places)}
    ends = {end: n for n, (_start, end) in enumerate(places)}
    aligned = []
    for row in rows:
        slots: list[Card | None] = []
        for (start, end), card in zip(row.spans, row.slots, strict=True):
            place = starts.get(start, ends.get(end, -1))
            if place < len(slots):
                return rows
            slots += [*[None] * (place - len(slots)), card]
        aligned.append(replace(row, slots=tuple(slots)))
    return aligned


def _places(spans: tuple[tuple[int, int], ...]) -> list[tuple[int, int]]:
    """Where the first row's cards stand, and the empty columns between them."""
    steps = [after[1] - before[1] for before, after in pairwise(spans)]
    pitch = sorted(steps)[len(steps) // 3] if steps else 1  # Tens and gaps make odd steps.
    places = [spans[0]]
    for step, span in zip(steps, spans[1:], strict=True):
        places += [*[(-1, -1)] * ((step + 1) // pitch - 1), span]
    return places


def _cards(places: tuple[Card | None, ...]) -> Cards:
    return tuple(card for card in places if card)
