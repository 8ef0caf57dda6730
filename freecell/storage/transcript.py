"""A game's start and steps as text, and back."""

from collections.abc import Sequence
from typing import NamedTuple

from freecell.formats.clean_board import read_clean_board, write_board
from freecell.formats.notation import read_move, write_moves
from freecell.model.game import Game
from freecell.model.position import Moves, Position
from freecell.model.variants import FreeCell


class Transcript(NamedTuple):
    board: str  # Empty where the deal number gives the start.
    lines: Sequence[str]  # One for each step, in standard notation.
    positions: Sequence[Position]  # Those that the lines lead through.


def transcribe(game: Game, earlier: Transcript | None) -> Transcript:
    """Writes only the steps that an earlier transcript of the game lacks."""
    if earlier is None or earlier.positions[0] is not game.start:
        dealt = game.deal is not None and game.start == game.variant.deal(game.deal)
        board = "" if dealt else write_board(game.variant, game.start)
        earlier = Transcript(board, [], [game.start])
    # Every step makes a new position, so the very same object means the same steps up to it.
    kept = min(len(earlier.lines), len(game.steps))
    while earlier.positions[kept] is not game.positions[kept]:
        kept -= 1
    added = [
        " ".join(write_moves(game.variant, game.positions[n], game.steps[n]))
        for n in range(kept, len(game.steps))
    ]
    return Transcript(earlier.board, [*earlier.lines[:kept], *added], game.positions)


def replay(variant: FreeCell, deal: int | None, board: str, lines: Sequence[str]) -> Game:
    """Plays the text through the rules, which raise a `FreeCellError` if it is wrong."""
    if board or deal is None:
        game = Game(variant, read_clean_board(variant, board), deal)
    else:
        game = Game.dealt(variant, deal)
    for line in lines:
        game.play(_read_step(variant, game.position, line))
    return game


def _read_step(variant: FreeCell, position: Position, line: str) -> Moves:
    step: Moves = ()
    for word in line.split():
        position = position.after_all(step[-1:])
        step += (read_move(variant, position, word),)
    return step
