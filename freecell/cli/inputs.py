"""The arguments with which every command names its game: --variant, and --deal or FILE."""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterator

from freecell.cli.streams import report
from freecell.files import read_input
from freecell.formats.board_reader import Opening, read_opening
from freecell.formats.replay import Replay, replay, split_moves
from freecell.formats.spelling import read_deal_number, read_variant
from freecell.formats.text import plain_text
from freecell.model.errors import FreeCellError, UnreadableError
from freecell.model.game import Game
from freecell.model.variants import CLASSIC, VARIANTS, FreeCell


def add_arguments(parser: ArgumentParser, *, required: bool = True, ranges: bool = False) -> None:
    """With `ranges`, read the arguments with `games`; without, with `game` or `opening`."""
    parser.add_argument("--variant", metavar="V", help=f"one of: {', '.join(VARIANTS)}")
    source = parser.add_mutually_exclusive_group(required=required)
    source.add_argument(
        "--deal",
        metavar="N[-M]" if ranges else "N",
        help=("a deal number, or a range of them" if ranges else "a deal number")
        + f"; of {CLASSIC.id}, unless --variant is given",
    )
    source.add_argument(
        "file", nargs="?", metavar="FILE", help="a board as text; - is standard input"
    )


def add_moves(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--moves",
        required=True,
        metavar="FILE",
        help="the moves, in standard notation; - is standard input",
    )
    parser.add_argument(
        "--autoplay",
        choices=["microsoft"],
        help="make the moves home that Microsoft's game makes, which published solutions omit",
    )


def replayed(args: Namespace) -> tuple[Game, Replay]:
    if args.file == args.moves == "-":
        raise FreeCellError("the board and the moves cannot both come from standard input")
    start, moves = game(args), split_moves(plain_text(read_input(args.moves)))
    return start, replay(start.variant, start.start, moves, microsoft=args.autoplay == "microsoft")


def variant(args: Namespace) -> FreeCell | None:
    return None if args.variant is None else read_variant(args.variant)


def opening(args: Namespace) -> Opening:
    named = variant(args)
    if args.deal is None:
        return read_opening(read_input(args.file), variant=named)
    return Opening(Game.dealt(named or CLASSIC, read_deal_number(args.deal)), assumed=False)


def game(args: Namespace) -> Game:
    """The one game that the arguments name. A variant that had to be assumed is reported."""
    found = opening(args)
    if found.assumed:
        assumed = found.game.variant
        report(f"assuming {assumed.name} ({assumed.id}); --variant names another")
    return found.game


def games(args: Namespace) -> Iterator[Game]:
    """Each game of `--deal N-M`, dealt as it is needed, or else the one game."""
    if args.deal is None:
        return iter([game(args)])
    named = variant(args) or CLASSIC
    return (Game.dealt(named, number) for number in deal_numbers(args.deal))


def deal_numbers(text: str) -> range:
    first, _dash, last = text.partition("-")
    if not first or not last:
        first = last = text
    numbers = range(read_deal_number(first), read_deal_number(last) + 1)
    if not numbers:
        raise UnreadableError(f"the range “{text}” runs backwards: put the lower number first")
    return numbers
