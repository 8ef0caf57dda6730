"""`freecell verify`: whether a list of moves wins a game."""

from argparse import ArgumentParser, Namespace

from freecell.cli import inputs
from freecell.files import read_input
from freecell.formats.replay import replay, split_moves
from freecell.formats.text import plain_text
from freecell.model.errors import FreeCellError

NOT_WON = 1


def configure(parser: ArgumentParser) -> None:
    inputs.add_arguments(parser)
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


def run(args: Namespace) -> int:
    if args.file == args.moves == "-":
        raise FreeCellError("the board and the moves cannot both come from standard input")
    game = inputs.game(args)
    moves = split_moves(plain_text(read_input(args.moves)))
    outcome = replay(game.variant, game.start, moves, microsoft=args.autoplay == "microsoft")
    print(outcome)
    return 0 if outcome.won else NOT_WON
