"""Moves as text: standard FreeCell notation for programs, and plain words for people."""

import re
from collections.abc import Iterable

from freecell.i18n import _, ngettext
from freecell.model.cards import RANK_LETTERS, Card, Suit
from freecell.model.errors import UnreadableError, excerpt
from freecell.model.position import Area, Move, Pile, Position
from freecell.model.variants import FreeCell

CELL_LETTERS = "abcdefgklm"  # As in Freecell Solver: `h` is home, and it skips `i` and `j` too.

_SUIT_SYMBOLS = {Suit.HEARTS: "♥", Suit.CLUBS: "♣", Suit.DIAMONDS: "♦", Suit.SPADES: "♠"}
_MOVE = re.compile(r"(?P<piles>[0-9a-m-]{2,7})(?:v(?P<size>[0-9a-f]{1,2}))?")
_PILE = re.compile(r"(?P<column>[1-9][0-9]?)|h(?P<foundation>[1-9][0-9]?)?|(?P<cell>[a-gk-m])")


def write_move(variant: FreeCell, position: Position, move: Move) -> str:
    """The notation of a legal move, which `read_move` turns into exactly that move again."""
    source, target = _pile_name(move.source), _pile_name(move.target)
    text = f"{source}-{target}" if len(source + target) > 2 else source + target
    if move.goes_home and move.target != position.foundation_for(position[move.source][-1]):
        return f"{text}{move.target.number + 1}"
    if move.target.area is Area.COLUMN and not position[move.target]:
        return f"{text}v{move.size:x}"
    return text


def write_moves(variant: FreeCell, position: Position, moves: Iterable[Move]) -> list[str]:
    """The notation of moves that are made one after another."""
    texts = []
    for move in moves:
        texts.append(write_move(variant, position, move))
        position = position.after(move)
    return texts


def read_move(variant: FreeCell, position: Position, text: str) -> Move:
    """The move that the text names. Whether it is legal is for `variant.play` to say."""
    match = _MOVE.fullmatch(text.strip().lower())
    readings = _readings(position, match["piles"]) if match else []
    if not match or not readings:
        raise UnreadableError(f"“{excerpt(text)}” is not a move in {variant.name}")
    if len(readings) > 1:
        raise UnreadableError(f"“{text}” could be two moves: put a hyphen between the columns")
    source, target = readings[0]
    size = int(match["size"], 16) if match["size"] else _size(variant, position, source, target)
    return Move(source, target, size)


def describe_move(position: Position, move: Move) -> str:
    """A legal move in a player's words, such as "7♥ to column 4"."""
    below = move.size - 1
    match move.target.area:
        case Area.FOUNDATION:
            message = _("{card} to its foundation")
        case Area.CELL:
            message = _("{card} to a cell")
        case Area.COLUMN if below:
            message = ngettext(
                "{card} and {count} more card to column {column}",
                "{card} and {count} more cards to column {column}",
                below,
            )
        case Area.COLUMN:
            message = _("{card} to column {column}")
    card = describe_card(position[move.source][-move.size])
    return message.format(card=card, count=below, column=move.target.number + 1)


def describe_card(card: Card) -> str:
    return RANK_LETTERS[card.rank].replace("T", "10") + _SUIT_SYMBOLS[card.suit]


def _pile_name(pile: Pile) -> str:
    match pile.area:
        case Area.COLUMN:
            return str(pile.number + 1)
        case Area.CELL:
            return CELL_LETTERS[pile.number]
        case Area.FOUNDATION:
            return "h"


def _readings(position: Position, text: str) -> list[tuple[Pile, Pile]]:
    """Every way to cut the text into a source and a target. `105` has one, `112` may have two."""
    readings = []
    for cut in range(1, len(text)):
        source = _read_pile(position, text[:cut], None)
        card = position[source][-1] if source and position[source] else None
        target = source and _read_pile(position, text[cut:].removeprefix("-"), card)
        if source and target:
            readings.append((source, target))
    return readings


def _read_pile(position: Position, name: str, card: Card | None) -> Pile | None:
    """A bare `h` is the foundation that takes the card, or else one that refuses it."""
    if not (match := _PILE.fullmatch(name)):
        return None
    if match["column"]:
        pile, among = Pile(Area.COLUMN, int(match["column"]) - 1), position.columns
    elif match["cell"]:
        pile, among = Pile(Area.CELL, CELL_LETTERS.index(name)), position.cells
    elif match["foundation"]:
        pile, among = Pile(Area.FOUNDATION, int(match["foundation"]) - 1), position.foundations
    else:
        return (card and position.foundation_for(card)) or Pile(Area.FOUNDATION, 0)
    return pile if pile.number < len(among) else None


def _size(variant: FreeCell, position: Position, source: Pile, target: Pile) -> int:
    """Only one part of a run can fit on a given card, so the notation leaves its length out."""
    cards, parents = position[source], position[target]
    if target.area is Area.COLUMN and parents:
        for size in range(1, variant.run_length(cards) + 1):
            if variant.builds_on(cards[-size], parents[-1]):
                return size
    return 1
