"""What `import freecell` offers. Boards, moves and variants are text, as on the command line."""

import os
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from types import EllipsisType

from freecell import solver
from freecell.folder import data_folder
from freecell.formats.board_reader import read_opening
from freecell.formats.clean_board import write_board
from freecell.formats.notation import write_moves
from freecell.formats.replay import Replay, replay, split_moves
from freecell.formats.spelling import read_variant
from freecell.formats.stage_words import write_stages
from freecell.model.errors import FreeCellError as FreeCellError
from freecell.model.game import Game
from freecell.model.variants import CLASSIC, VARIANTS
from freecell.solver import review as reviewing
from freecell.solver.stages import cut_into_stages


@dataclass(frozen=True, kw_only=True)
class Stage:
    """A stretch of a solution that works for one goal."""

    moves: int  # How many.
    goal: str  # "home", "empty-column", "free-cells", "build" or "prepare".
    card: str | None = None  # For "home" and "build".
    column: int | None = None  # For "empty-column", from 1.
    text: str


@dataclass(frozen=True, kw_only=True)
class Solution:
    """The answer of `solve`."""

    verdict: str  # "winnable", "unwinnable" or "unknown".
    moves: tuple[str, ...]  # Empty unless it is winnable. Every move home is listed.
    states: int
    seconds: float
    stages: tuple[Stage, ...] = ()  # With `explain`, they cover the moves in order.


@dataclass(frozen=True, kw_only=True)
class Verification:
    """The answer of `verify`."""

    won: bool
    played: int  # The number of moves that were made.
    illegal: str | None  # Which move stopped the replay, and why.
    board: str  # The position after the last legal move.


@dataclass(frozen=True, kw_only=True)
class Review:
    """The answer of `review`. It counts in moves."""

    outcome: str  # "won", "open", "lost" or "unknown".
    moves: int
    par: int | None
    last_winnable: int | None
    first_lost: int | None
    instead: tuple[str, ...]  # They win from `last_winnable`.


def variants() -> tuple[str, ...]:
    """The id of each variant."""
    return tuple(VARIANTS)


def deal(number: int, variant: str = CLASSIC.id) -> str:
    """A numbered deal, as clean board text."""
    rules = read_variant(variant)
    return write_board(rules, rules.deal(number))


def read_board(text: str | bytes, variant: str | None = None) -> str:
    """A board in any form, or a deal's title, as clean board text that names its variant."""
    game = _game(text, variant)
    return write_board(game.variant, game.start)


def solve(
    board: str,
    *,
    time_limit: float | EllipsisType | None = ...,
    short: bool = False,
    explain: bool = False,
) -> Solution:
    """Searches for a win for up to `time_limit` seconds: by default 60, or 3 for a `short` one."""
    game = _game(board)
    if time_limit is ...:
        time_limit = solver.SHORT_SECONDS if short else solver.SECONDS
    search = solver.solve_short if short else solver.solve
    result = search(game.variant, game.start, time_limit=time_limit)
    stages = cut_into_stages(game.variant, game.start, result.moves) if explain else ()
    return Solution(
        verdict=result.verdict.value,
        moves=tuple(write_moves(game.variant, game.start, result.moves)),
        states=result.states,
        seconds=result.seconds,
        stages=tuple(Stage(**each) for each in write_stages(game.start, result.moves, stages)),
    )


def verify(board: str, moves: str | Iterable[str], *, autoplay: str | None = None) -> Verification:
    """Replays moves, given one by one or as one text. `autoplay` may be "microsoft"."""
    game = _game(board)
    outcome = _replay(game, moves, autoplay)
    return Verification(
        won=outcome.won,
        played=outcome.played,
        illegal=outcome.illegal,
        board=write_board(game.variant, outcome.position),
    )


def review(board: str, moves: str | Iterable[str], *, autoplay: str | None = None) -> Review:
    """Finds par, and the move that lost the game if one did. It reads what `verify` reads."""
    game = _game(board)
    played = _replay(game, moves, autoplay)
    if played.illegal:
        raise FreeCellError(played.illegal)
    found = reviewing.review(game.variant, game.start, played.moves)
    position = game.start.after_all(played.moves[: found.last_winnable])
    return Review(
        outcome=found.outcome,
        moves=len(played.moves),
        par=reviewing.par_of(game.variant, game.start),
        last_winnable=found.last_winnable,
        first_lost=found.first_lost,
        instead=tuple(write_moves(game.variant, position, found.instead)),
    )


def export_games(file: str | os.PathLike[str]) -> int:
    """Writes all the player's games and settings to a file, and gives the number of games."""
    from freecell.storage import transfer

    return transfer.export_games(data_folder(), Path(file))


def import_games(file: str | os.PathLike[str]) -> int:
    """Adds the games of an exported file, takes its settings, and gives the number of new games."""
    from freecell.storage import transfer

    return transfer.import_games(data_folder(), Path(file)).added


def _replay(game: Game, moves: str | Iterable[str], autoplay: str | None) -> Replay:
    if autoplay not in (None, "microsoft"):
        raise FreeCellError(f"unknown autoplay “{autoplay}”: the only one is microsoft")
    texts = split_moves(moves) if isinstance(moves, str) else moves
    return replay(game.variant, game.start, texts, microsoft=autoplay is not None)


def _game(text: str | bytes, variant: str | None = None) -> Game:
    return read_opening(text, variant=None if variant is None else read_variant(variant)).game
