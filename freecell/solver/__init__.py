"""From a position and a budget to a verdict and moves."""

from freecell.solver.result import Result, Verdict
from freecell.solver.solving import solve

__all__ = ["Result", "Verdict", "solve"]
