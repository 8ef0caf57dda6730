"""From a position and a budget to a verdict and moves.

The searches load at their first use, so that the window can import `result` and `stages` cheaply.
"""

from typing import TYPE_CHECKING

from freecell.solver.result import Result, Verdict

if TYPE_CHECKING:
    from freecell.solver.solving import find_par, solve, solve_short

__all__ = ["SHORT_SECONDS", "Result", "Verdict", "find_par", "solve", "solve_short"]

SHORT_SECONDS = 3  # What `solve_short` is given, unless the user says.


def __getattr__(name: str) -> object:
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from freecell.solver import solving

    return getattr(solving, name)
