"""What can be wrong with input. Each message names the cause in a player's words."""


class FreeCellError(ValueError):
    """Bad input of any kind."""


class UnreadableError(FreeCellError):
    """Text that is no board, deal number, variant or move."""


class IllegalMoveError(FreeCellError):
    """A move that is understood, but that the rules forbid."""
