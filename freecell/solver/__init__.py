"""From a position and a budget to a verdict and moves.

The searches load at their first use, so that the window can import `result` and `stages` cheaply.
"""

from typing import TYPE_CHECKING

from freecell.solver.result import Result, Verdict

if TYPE_CHECKING:
    from freecell.solver.solving import find_par, solve, solve_short

__all__ = ["SECONDS", "SHORT_SECONDS", "Result", "Verdict", "find_par", "solve", "solve_short"]

SECONDS, SHORT_SECONDS = 60, 3  # For `solve` and `solve_short`, where the user names no limit.


def __getattr__(name: str) -> object:
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from freecell.solver import solving

    return getattr(solving, name)
