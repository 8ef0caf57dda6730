"""From whatever was pasted, dropped or piped in to a game that is ready to play.

The text is decoded (`text`), its lines are sorted (`board_sheet`), its cards are counted
(`board_census`), and its lines become columns (`board_layout`). The count is what makes it safe
to be tolerant: whatever else is passed over, no card can be.
"""

from dataclasses import dataclass
from itertools import pairwise

from freecell.formats.board_census import PACK, Census, check_census, take_census
from freecell.formats.board_layout import layouts
from freecell.formats.board_sheet import Sheet, read_sheet
from freecell.formats.clean_board import position_of
from freecell.formats.spelling import read_deal_number, read_variant, split_deal_title
from freecell.formats.text import plain_text
from freecell.i18n import _
from freecell.model.cards import Suit
from freecell.model.errors import UnreadableError
from freecell.model.game import Game
from freecell.model.variants import CLASSIC, VARIANTS, FreeCell


@dataclass(frozen=True)
class Opening:
    game: Game
    assumed: bool  # Nothing named the variant, so the player should be told which it is.


def read_opening(
    data: bytes | str, *, variant: FreeCell | None = None, current: FreeCell | None = None
) -> Opening:
    """Reads a board, a deal's title or a deal number, or raises `UnreadableError`.

    The variant is `variant`, else the one that the text names, else `current` if the board fits
    it, else the plainest one of the board's shape.
    """
    text = plain_text(data)
    if not text.strip():
        raise UnreadableError(_("There is no board here: the text is empty"))
    if title := split_deal_title(text):
        name, digits = title
        named = variant or (read_variant(name) if name else None)
        game = Game.dealt(named or current or CLASSIC, read_deal_number(digits))
    else:
        sheet = read_sheet(text)
        named = variant or (read_variant(sheet.variant) if sheet.variant else None)
        candidates = [named] if named else [current or CLASSIC, CLASSIC, *VARIANTS.values()]
        game = _read_board(sheet, candidates)
    return Opening(game, assumed=named is None)


def _read_board(sheet: Sheet, candidates: list[FreeCell]) -> Game:
    candidates = _fitting_the_cards(sheet, take_census(sheet), candidates)
    _check_labels(sheet)
    readings = layouts(sheet.lines, {variant.columns for variant in candidates})
    if not readings:
        raise _wrong_shape(sheet, candidates[0])
    if len(readings) > 1:
        message = _("These lines could be rows or columns; put a colon before each column")
        raise UnreadableError(message)
    columns = readings[0]
    fitting = [variant for variant in candidates if variant.columns == len(columns)]
    variant = next((v for v in fitting if len(sheet.cells) <= v.cells), fitting[0])
    _check_headers(sheet, variant)
    return Game.at(variant, position_of(variant, columns, sheet.cells, sheet.foundations))


def _fitting_the_cards(sheet: Sheet, census: Census, candidates: list[FreeCell]) -> list[FreeCell]:
    """The candidates that have as many decks as the board, once no card is amiss."""
    total = sum(map(len, census.values()))
    if not total:
        raise UnreadableError(_("There is no board here: no line of cards was found"))
    nearest = min(candidates, key=lambda variant: abs(variant.decks * len(PACK) - total))
    expected = nearest.decks * len(PACK)
    for cards, error in sheet.passed_over.items():
        if all(len(census[card]) < nearest.decks for card in cards):
            raise error
    if abs(total - expected) >= len(PACK):
        message = _("{variant} has {expected} cards, but this board has {count}")
        raise UnreadableError(message.format(variant=nearest.name, expected=expected, count=total))
    check_census(census, nearest.decks)
    return [variant for variant in candidates if variant.decks == nearest.decks]


def _check_labels(sheet: Sheet) -> None:
    """Numbered lines must count up, or they would be taken for other columns than they name."""
    if all(line.label is None for line in sheet.lines if line.cards):
        return
    table = [line for line in sheet.lines if line.cards or line.is_column or line.label is not None]
    for before, line in pairwise(table):
        if before.label is None or line.label != before.label + 1:
            message = _("The numbering of the lines breaks at line {line}")
            raise UnreadableError(message.format(line=line.number))


def _wrong_shape(sheet: Sheet, variant: FreeCell) -> UnreadableError:
    message = _(
        "{variant} has {columns} columns, but this board has {count}; "
        "put a colon before each column, and a lone colon for an empty one"
    )
    found = sum(1 for line in sheet.lines if line.cards or line.is_column)
    return UnreadableError(
        message.format(variant=variant.name, columns=variant.columns, count=found)
    )


def _check_headers(sheet: Sheet, variant: FreeCell) -> None:
    if len(sheet.cells) > variant.cells:
        message = _("Line {line} lists {count} cells, but {variant} has {cells}")
        line, listed = sheet.header_lines["cells"], len(sheet.cells)
        raise UnreadableError(
            message.format(line=line, count=listed, variant=variant.name, cells=variant.cells)
        )
    if any(sum(top.suit is suit for top in sheet.foundations) > variant.decks for suit in Suit):
        message = _("Line {line} lists more foundations of one suit than {variant} has")
        line = sheet.header_lines["foundations"]
        raise UnreadableError(message.format(line=line, variant=variant.name))
