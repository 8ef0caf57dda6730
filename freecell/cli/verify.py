"""`freecell verify`: whether a list of moves wins a game."""

from argparse import ArgumentParser, Namespace

from freecell.cli import inputs

NOT_WON = 1


def configure(parser: ArgumentParser) -> None:
    inputs.add_game_with_moves(parser)


def run(args: Namespace) -> int:
    _game, outcome = inputs.replayed(args)
    print(outcome)
    return 0 if outcome.won else NOT_WON
