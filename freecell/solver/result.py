"""What the solver answers. Light, so that the window can import it without the search."""

from dataclasses import dataclass
from enum import StrEnum

from freecell.model.position import Moves


class Verdict(StrEnum):
    WINNABLE = "winnable"
    UNWINNABLE = "unwinnable"  # The search was complete.
    UNKNOWN = "unknown"  # It ran out of time, positions or memory.


@dataclass(frozen=True, slots=True)
class Result:
    """`moves` wins if the verdict is winnable, and lists every move home."""

    verdict: Verdict
    moves: Moves = ()
    states: int = 0
    seconds: float = 0.0
