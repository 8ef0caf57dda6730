"""`freecell grade`: how hard a deal is."""

import json
from argparse import ArgumentParser, Namespace

from freecell.cli import inputs
from freecell.model.game import Game
from freecell.solver import Verdict
from freecell.solver.grade import BUDGET, FULL_BUDGET, Grade, grade


def configure(parser: ArgumentParser) -> None:
    inputs.add_arguments(parser, ranges=True)
    parser.add_argument("--json", action="store_true", help="print a line of JSON for each deal")
    parser.epilog = (
        f"The grade is the fewest cells with which the solver wins within {BUDGET:,} positions."
        " Between equal grades, the deal that takes more positions is the harder."
    )


def run(args: Namespace) -> int:
    for game in inputs.games(args):
        found = grade(game.variant, game.start)
        print(_as_json(game, found) if args.json else _in_words(game, found), flush=True)
    return 0


def _as_json(game: Game, found: Grade) -> str:
    return json.dumps({"variant": game.variant.id, "deal": game.deal, **found._asdict()})


def _in_words(game: Game, found: Grade) -> str:
    match found.verdict:
        case Verdict.WINNABLE:
            cells = f"{found.cells} of {game.variant.cells} cells"
            return f"{game.title}: won with {cells} (effort {found.states:,})"
        case Verdict.UNWINNABLE:
            return f"{game.title}: no grade; it is unwinnable"
        case Verdict.UNKNOWN:
            return f"{game.title}: no grade; not won within {FULL_BUDGET:,} positions"
