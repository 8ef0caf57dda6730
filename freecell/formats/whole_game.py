"""A whole game as text: a deal's title or a board, and under it the moves."""

import re
import textwrap
from contextlib import suppress
from dataclasses import replace

from freecell.formats.board_reader import NoBoardError, read_plain_opening
from freecell.formats.clean_board import write_board
from freecell.formats.move_list import HEAD, are_moves, moves_begin, read_moves
from freecell.formats.notation import write_moves
from freecell.formats.opening import Opening
from freecell.formats.replay import Replay, replay
from freecell.formats.spelling import read_variant, split_deal_title
from freecell.formats.text import plain_text
from freecell.i18n import _
from freecell.model.errors import UnreadableError
from freecell.model.game import Game
from freecell.model.variants import FreeCell

_JSON = re.compile(r"\{variant: (\S{1,99}), deal: ([0-9]{1,20}),")
_TITLE = re.compile(r"(?im)^(.{0,99}?)(?:# ?|\b(?:deal|game) )([0-9]{1,20})\b(?![,.][0-9])")


class BareMovesError(UnreadableError):
    """Moves that do not say where they start."""

    def __init__(self, moves: str) -> None:
        super().__init__(_("These are moves, with no deal or board above them"))
        self.moves = moves


def write_game(game: Game) -> str:
    """With the moves up to the cursor."""
    start = f"{game.title}\n" if game.is_numbered else write_board(game.variant, game.start)
    moves = " ".join(write_moves(game.variant, game.start, game.moves))
    return "\n".join([f"{start}Moves:", *textwrap.wrap(moves, break_on_hyphens=False), ""])


def read_game(
    data: bytes | str, *, variant: FreeCell | None = None, current: FreeCell | None = None
) -> Opening:
    """All that `read_opening` reads, and the moves under it. They are not checked yet."""
    return _read_game(plain_text(data), variant, current)


def _read_game(text: str, variant: FreeCell | None, current: FreeCell | None) -> Opening:
    begin = moves_begin(text)
    start, moves = (text, "") if begin is None else (text[:begin], text[begin:])
    try:
        return replace(read_plain_opening(start, variant, current), moves=moves)
    except UnreadableError as error:
        is_prose = isinstance(error, NoBoardError) or split_deal_title(start) or are_moves(start)
        if not is_prose or not (moves or are_moves(text)):
            raise
    if title := _JSON.search(text) or _TITLE.search(text[: begin or 1_000]):
        name = f"{_variant_in(title[1])} #{title[2]}"
        return replace(read_plain_opening(name, variant, current), moves=text)
    raise BareMovesError(text)


def with_moves(opening: Opening, data: bytes | str) -> Opening:
    """The start with the moves of another text, which may be a whole game."""
    text = plain_text(data)
    try:
        written = _read_game(text[:HEAD], None, opening.game.variant)
    except UnreadableError:
        written = None
    if not written or not written.moves:
        return replace(opening, moves=text)
    doubt = opening.doubt
    if written.game.start != opening.game.start:
        message = _("The moves were written for another start, of {game}.")
        doubt = f"{doubt} {message.format(game=written.game.title)}".strip()
    return replace(opening, moves=written.moves + text[HEAD:], doubt=doubt)


def replay_game(opening: Opening, *, microsoft: bool = False) -> Replay:
    variant, start = opening.game.variant, opening.game.start
    return replay(variant, start, read_moves(variant, opening.moves), microsoft=microsoft)


def _variant_in(words: str) -> str:
    """The name with which prose such as "My way to win Eight Off" ends, if any."""
    for word in re.finditer(r"(?<!\S)\S", words):
        name = words[word.start() :].rstrip(" ,:-")
        if "=" in name.partition(" ")[0]:
            return words  # Changed rules that cannot be read must not be passed over.
        with suppress(UnreadableError):
            return read_variant(name).id
    return words if words.istitle() and len(words.split()) == 1 else ""
