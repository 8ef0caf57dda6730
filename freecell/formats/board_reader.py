"""From a board or a deal's title to a game that is ready to play.

The lines are sorted (`board_sheet`), the cards are counted (`board_census`), and the lines become
columns (`board_forms`). The count is what makes it safe to be tolerant: whatever else is passed
over, no card can be.
"""

import re
from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from itertools import pairwise

from freecell.formats.board_census import check_census, take_census
from freecell.formats.board_forms import (
    Columns,
    best_effort,
    is_dealt,
    may_be_rows,
    readings,
    shows_gaps,
    under_ruler,
    under_top_row,
)
from freecell.formats.board_sheet import Sheet, read_sheet
from freecell.formats.clean_board import position_of
from freecell.formats.opening import Opening
from freecell.formats.spelling import read_deal_number, read_variant, split_deal_title
from freecell.formats.text import plain_text
from freecell.i18n import _
from freecell.model.cards import ACE, DECK, Card, Suit
from freecell.model.errors import PartlyReadError, UnreadableError, excerpt
from freecell.model.game import Game
from freecell.model.position import Position
from freecell.model.variants import CLASSIC, VARIANTS, FreeCell


class NoBoardError(UnreadableError):
    """The text has not even a part of one."""


def read_opening(
    data: bytes | str, *, variant: FreeCell | None = None, current: FreeCell | None = None
) -> Opening:
    """Reads a board, a deal's title or a deal number, or raises `UnreadableError`.

    The variant is `variant`, else the one that the text names, else `current` if the board fits
    it, else the plainest one of the board's shape.
    """
    return read_plain_opening(plain_text(data), variant, current)


def read_plain_opening(text: str, variant: FreeCell | None, current: FreeCell | None) -> Opening:
    if not text.strip():
        raise NoBoardError(_("There is no board here: the text is empty"))
    if title := split_deal_title(text):
        name, digits = title
        named = variant or (read_variant(name) if name else None)
        game, doubt = Game.dealt(named or current or CLASSIC, read_deal_number(digits)), ""
    else:
        sheet = read_sheet(text)
        named = variant or (read_variant(sheet.variant) if sheet.variant else None)
        candidates = [named] if named else [current or CLASSIC, CLASSIC, *VARIANTS.values()]
        other = read_sheet(text, values_below=True) if re.search(r":[^\S\n]*+\n", text) else sheet
        game, doubt = _read_board(sheet, other, candidates)
    return Opening(game, named is None, doubt)


def _read_board(sheet: Sheet, other: Sheet, candidates: list[FreeCell]) -> tuple[Game, str]:
    """`other` is the sheet as it is if the table's first line belongs to the header above it."""
    total = sum(map(len, take_census(sheet).values()))
    if not total and all(cards for cards, _fault in sheet.faults):
        raise NoBoardError(_("There is no board here: no line of cards was found"))
    nearest = min(candidates, key=lambda variant: abs(variant.decks * len(DECK) - total))
    # Under a top row, the cards at home are not counted yet.
    decks = {variant.decks: variant for variant in reversed(candidates)}.values()
    others = [
        (each, [v for v in candidates if (v.decks, v.cells) == (variant.decks, variant.cells)])
        for variant in decks
        for each in under_top_row(sheet, variant)
    ]
    games = []
    for each, variants in [*others, *[(other, candidates)] * (other != sheet)]:
        with suppress(UnreadableError):
            games.append(_game(each, variants))
    try:
        game = _game(sheet, candidates)
    except UnreadableError as error:
        if games and all(each == games[0] for each in games):
            return games[0], _doubt(other, games[0], candidates)
        variant, position = _understood(sheet, [v for v in candidates if v.decks == nearest.decks])
        raise PartlyReadError(str(error), variant, position) from None
    if games and not is_dealt(game.start.columns, game.variant):
        return game, _(
            "The first line of cards is taken for a part of the columns, but it may be the cells. "
            "If so, put “Freecells:” before it, on the same line."
        )
    return game, _doubt(sheet, game, candidates)


def _game(sheet: Sheet, candidates: list[FreeCell]) -> Game:
    candidates = _fitting_the_cards(sheet, candidates)
    _check_labels(sheet)
    widths = list({variant.columns: variant for variant in candidates}.values())
    found = set().union(*(readings(sheet, v, unseen_edges=len(widths) == 1) for v in widths))
    for variant in widths:
        found = found or readings(sheet, variant, unseen_edges=True)
    # A stray separator or blank line must not cast doubt on a fresh deal.
    found = {each for each in found if is_dealt(each, candidates[0])} or found
    if len(found) != 1:
        raise (
            _two_readings(*sorted(found, key=str)[:2])
            if found
            else _no_reading(sheet, candidates[0])
        )
    (columns,) = found
    variant = _roomy(sheet, [each for each in candidates if each.columns == len(columns)])
    _check_headers(sheet, variant)
    cells = sheet.cells[: variant.cells]
    return Game.at(variant, position_of(variant, columns, cells, sheet.foundations))


def _roomy(sheet: Sheet, variants: list[FreeCell]) -> FreeCell:
    return next((each for each in variants if len(sheet.cells) <= each.cells), variants[0])


def _doubt(sheet: Sheet, game: Game, candidates: list[FreeCell]) -> str:
    """The released format reads such lines, so they are not refused."""
    variant, columns = game.variant, game.start.columns
    lengths = [len(row.cards) for row in sheet.rows]
    if (
        is_dealt(columns, variant)
        or under_ruler(sheet)
        or any(ln.says == "column" for ln in sheet.lines)
    ):
        return ""
    if [row.cards for row in sheet.rows] != list(filter(None, columns)):
        if shows_gaps(sheet.rows, variant.columns) or sum(lengths) > sum(map(len, columns)):
            return ""
        return _("These rows show no gaps. If they have lost some, put a dash in each.")
    shapes = [lengths] if sheet.cells else [lengths, lengths[1:]]
    if not all(columns):  # Rows would hardly have had just so many empty lines.
        shapes = [shape for shape in shapes if shape[:1] == [variant.columns]]
    wider = [each for each in candidates if lengths[:1] == [each.columns] != [variant.columns]]
    if not any(may_be_rows(shape, each) for shape in shapes for each in (variant, *wider)):
        return ""
    return _(
        "These lines are taken for columns, but they may be rows that have lost their gaps. "
        "To settle it, put a colon before each column, or a dash in each gap of the rows."
    )


def _fitting_the_cards(sheet: Sheet, candidates: list[FreeCell]) -> list[FreeCell]:
    """The candidates that have as many decks as the board, once no card is amiss."""
    census = take_census(sheet)
    total = sum(map(len, census.values()))
    nearest = min(candidates, key=lambda variant: abs(variant.decks * len(DECK) - total))
    expected = nearest.decks * len(DECK)
    for cards, fault in sorted(sheet.faults, key=lambda fault: bool(fault[0])):
        if all(len(census[card]) < nearest.decks for card in cards):
            raise UnreadableError(fault)
    if abs(total - expected) >= len(DECK):
        message = _("{variant} has {expected} cards, but this board has {count}")
        raise UnreadableError(message.format(variant=nearest.name, expected=expected, count=total))
    check_census(census, nearest.decks)
    return [variant for variant in candidates if variant.decks == nearest.decks]


def _check_labels(sheet: Sheet) -> None:
    """Numbered lines must count up, or they would be taken for other columns than they name."""
    if all(line.label is None for line in sheet.rows):
        return
    table = [line for line in sheet.lines if line.cards or line.says or line.label is not None]
    for before, line in pairwise(table):
        if before.label is None or line.label != before.label + 1:
            message = _("The numbering of the lines breaks at line {line}")
            raise UnreadableError(message.format(line=line.number))


def _two_readings(one: Columns, other: Columns) -> UnreadableError:
    number = next(
        (n for n, pair in enumerate(zip(one, other, strict=False)) if len(set(pair)) > 1), 0
    )
    first, second = (excerpt(" ".join(map(str, each[number]))) or "-" for each in (one, other))
    message = _(
        "These lines could be rows or columns, so column {column} is either “{first}” or "
        "“{second}”; put a colon before each column"
    )
    return UnreadableError(message.format(column=number + 1, first=first, second=second))


def _no_reading(sheet: Sheet, variant: FreeCell) -> UnreadableError:
    ruled = len(under_ruler(sheet))
    is_marked = ruled or any(line.says == "column" for line in sheet.lines)
    if not is_marked and may_be_rows([len(row.cards) for row in sheet.rows], variant):
        message = _(
            "These lines look like rows, but do not show which of {columns} columns each card is "
            "in; put a dash in each gap, or write the columns and put a colon before each column"
        )
    else:
        message = _(
            "{variant} has {columns} columns, but this board has {count}; "
            "put a colon before each column, and a lone colon for an empty one"
        )
    count = ruled or sum(1 for line in sheet.lines if line.cards or line.says)
    return UnreadableError(
        message.format(variant=variant.name, columns=variant.columns, count=count)
    )


def _check_headers(sheet: Sheet, variant: FreeCell) -> None:
    if len(sheet.cells) > variant.cells and sheet.cells != [None]:  # Which says “none”.
        message = _("Line {line} lists {count} cells, but {variant} has {cells}")
        line, listed = sheet.header_lines["cells"], len(sheet.cells)
        raise UnreadableError(
            message.format(line=line, count=listed, variant=variant.name, cells=variant.cells)
        )
    if any(sum(top.suit is suit for top in sheet.foundations) > variant.decks for suit in Suit):
        message = _("Line {line} lists more foundations of one suit than {variant} has")
        line = sheet.header_lines["foundations"]
        raise UnreadableError(message.format(line=line, variant=variant.name))


def _understood(sheet: Sheet, variants: list[FreeCell]) -> tuple[FreeCell, Position]:
    """As much as there is room for. Of a card that appears too often, the first copies stay."""
    fitting = [each for each in variants if readings(sheet, each, unseen_edges=False)]
    variant = _roomy(sheet, fitting or variants)
    found = readings(sheet, variant, unseen_edges=True)
    columns = min(found, key=str) if found else best_effort(sheet, variant.columns)
    tops = [
        t
        for suit in Suit
        for t in [t for t in sheet.foundations if t.suit is suit][: variant.decks]
    ]
    seen = Counter(Card(rank, top.suit) for top in tops for rank in range(ACE, top.rank + 1))

    def kept(cards: Iterable[Card | None]) -> Iterable[Card | None]:
        for card in cards:
            seen.update([card] if card else [])
            yield card if card and seen[card] <= variant.decks else None

    cells = list(kept(sheet.cells[: variant.cells]))
    return variant, position_of(variant, [filter(None, kept(c)) for c in columns], cells, tops)
