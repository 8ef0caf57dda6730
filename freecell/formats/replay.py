"""Checks a written solution by playing it through the rules."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from freecell.formats.notation import read_move
from freecell.formats.words import describe_refusal
from freecell.model.cards import Suit
from freecell.model.errors import IllegalMoveError, UnreadableError
from freecell.model.homing import sweep
from freecell.model.position import Area, Move, Moves, Position
from freecell.model.variants import FreeCell

# What Freecell Solver prints before its moves, and after them.
_RULER = re.compile(r"^\s*-=-=.*$", re.MULTILINE)
_REPORT = re.compile(r"This game is solve?able\.|I could not solve this game\.")


@dataclass(frozen=True)
class Replay:
    position: Position  # After the last legal move.
    played: int  # The number of written moves that were made.
    moves: Moves  # Those, and the ones that autoplay added.
    illegal: str | None = None  # The move that stopped the replay, and why.

    @property
    def won(self) -> bool:
        return self.position.is_won and self.illegal is None

    def __str__(self) -> str:
        if self.illegal:
            return self.illegal
        if self.won:
            return "won"
        left = sum(map(len, self.position.columns + self.position.cells))
        return f"not finished: {_count(left, 'card')} left after {_count(self.played, 'move')}"


def split_moves(text: str) -> list[str]:
    """The moves in a text, such as a published solution or the output of `fc-solve -m -snx`."""
    text = _RULER.sub("", _REPORT.split(text, maxsplit=1)[0])
    return re.findall(r"[^\s,;\"'\[\]]+", text)


def replay(
    variant: FreeCell, position: Position, moves: Iterable[str], *, microsoft: bool = False
) -> Replay:
    """Plays up to the first illegal move. Text that is no move raises `UnreadableError`.

    With `microsoft`, cards go home after each move as they do in Microsoft's game, and a move
    into an empty column takes the longest run, unless it says how many cards it takes.
    """
    played, made = 0, list[Move]()
    for text in moves:
        try:
            move = read_move(variant, position, text)
            if microsoft and "v" not in text.lower():
                move = _with_longest_run(variant, position, move)
            position = variant.play(position, move)
        except UnreadableError as error:
            raise UnreadableError(f"move {played + 1}: {error}") from None
        except IllegalMoveError as error:
            reason = describe_refusal(variant, error.refusal)
            return Replay(
                position, played, tuple(made), f"move {played + 1} ({text}) is illegal: {reason}"
            )
        flights = sweep(variant, position, _microsoft_sends_home) if microsoft else ()
        position = position.after_all(flights)
        made += move, *flights
        played += 1
    return Replay(position, played, tuple(made))


def _with_longest_run(variant: FreeCell, position: Position, move: Move) -> Move:
    if move.target.area is not Area.COLUMN or position[move.target]:
        return move
    sizes = range(variant.run_length(position[move.source]), 0, -1)
    runs = (move._replace(size=size) for size in sizes)
    return next((run for run in runs if variant.allows(position, run)), move)


def _microsoft_sends_home(variant: FreeCell, position: Position, move: Move) -> bool:
    card = position[move.source][-1]
    others = (suit for suit in Suit if suit.is_red != card.suit.is_red)
    return card.rank <= 2 or min(map(position.lowest_foundation, others)) >= card.rank - 1


def _count(number: int, noun: str) -> str:
    return f"{number} {noun}" if number == 1 else f"{number} {noun}s"
