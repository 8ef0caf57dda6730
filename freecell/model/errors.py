"""What can be wrong with input. Each message names the cause in a player's words."""


class FreeCellError(ValueError):
    """Bad input of any kind."""


class UnreadableError(FreeCellError):
    """Text that is no board, deal number, variant or move."""


class IllegalMoveError(FreeCellError):
    """A move that is understood, but that the rules forbid."""


def excerpt(text: str) -> str:
    """The start of some input, fit to be quoted in a message of one line."""
    shown = "".join(letter if letter.isprintable() else "?" for letter in text[:24])
    return shown + "…" if len(text) > 24 else shown
