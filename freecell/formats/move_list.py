"""Finds the moves in a text: a solver's output, or a post with prose around them."""

import re
from collections.abc import Iterator
from itertools import groupby

from freecell.formats.notation import CELL_LETTERS
from freecell.i18n import _
from freecell.model.errors import UnreadableError, excerpt
from freecell.model.variants import FreeCell

HEAD = 100_000  # Signs within which the moves must begin.
_MAX_LINES, _MAX_SIGNS = 20_000, 200_000


def _move_pattern(cells: str) -> str:
    pile = f"(?:1[0-6]|[1-9]|[{cells}h])"
    return rf"(?i:{pile}-?(?:{pile}|f|h(?:1[0-6]|[1-9]))(?:v[0-9a-f]{{1,2}})?)"


_MOVE = _move_pattern(CELL_LETTERS)
_CARD = r"(?:10|[2-9ATJQK])[HCDS♥♣♦♠]"
_WORD = re.compile(r"[^\s,;|\[\]]+")
_NUMBER = re.compile(r"#?[0-9]{1,10}(?:-[0-9]{1,5})?[.):]")
_DESCRIPTION = rf"{_CARD} (?:and [0-9]++ more|to|onto|into) "  # As `solve` puts after a move.
_TUPLE = re.compile(r"(?m)^\(([^(),\n]*+,[^()\n]*+)\)$")
_COMMENT = re.compile(
    rf"#(?![0-9]++\b).*|//.*|\([^()\n]*+\)|\{{[^{{}}\n]*+\}}|(?<=\w) ++{_DESCRIPTION}.*"
    r"|(?<=\w) - (?=.{0,20}[a-z]{3}).*|\b(?:and|then)\b"
)

# Freecell Solver's moves stand among boards, whose cards must not be taken for moves.
_SOLVER_PILE = r"(?:(stack|freecell) ([0-9]{1,2})|the foundations)"
_SOLVER = re.compile(
    rf"(?m)^ *+Move(?:: ({_MOVE}) *+$"
    rf"| (a|[0-9]{{1,2}}) cards? from {_SOLVER_PILE} to {_SOLVER_PILE})"
)
_SOLVE = re.compile(rf"(?m)^ *+[0-9]++\. {_MOVE} ++{_DESCRIPTION}")
_JSON = re.compile(r"[{,]\s*+moves: ?\[([^\[\]]*+)\]")
_NO_MOVES = re.compile(r"-=-=|solve this game|game is solv|: (?:unwinnable|unknown|winnable in 0)")
_HEADING = re.compile(r"(?im)^ *+(?:moves ?:(?! *+[0-9]++ *+$)|solution ?:)")
_BLOCK = re.compile(rf"(?m)(?:^(?:[ \t,;]*+(?:[0-9]++[.)] |{_MOVE}\b))++[ \t,;]*+$\n*+)++")


def read_moves(variant: FreeCell, text: str) -> Iterator[str]:
    """Of plain text. A slip among the moves is passed on, so that the replay names it."""
    if listed := _JSON.search(text[:HEAD]):
        yield from _WORD.findall(listed[1])
    elif _SOLVER.search(text[:HEAD]):
        yield from (
            match[1] or _in_notation(*match.groups()[1:]) for match in _SOLVER.finditer(text)
        )
    else:
        yield from _among_prose(re.compile(_move_pattern(CELL_LETTERS[: variant.cells])), text)


def are_moves(text: str) -> bool:
    """Rather than a board or prose. Many words, such as `4c`, could be a move or a card."""
    words = _WORD.findall(text[:5_000])
    moves = sum(1 for word in words if re.fullmatch(_MOVE, word) and not word.isalpha())
    cards = sum(1 for word in words if re.fullmatch(_CARD, word.upper()) and word != "as")
    is_printed = any(form.search(text[:HEAD]) for form in (_SOLVER, _SOLVE, _JSON))
    return is_printed or moves >= max(1, cards)


def moves_begin(text: str) -> int | None:
    """Where the moves begin that stand under a board or a title."""
    text = text[:HEAD]
    # No card is spelt like a move to one of the first two cells.
    blocks = (block for block in _BLOCK.finditer(text) if re.search(r"(?i)\d[ab]", block[0]))
    found = [next(blocks, None), *(form.search(text) for form in (_HEADING, _SOLVER, _SOLVE))]
    begin = min((match.start() for match in found if match), default=None)
    if begin is None:
        return None
    return begin if are_moves(text[begin:]) or _HEADING.fullmatch(text[begin:].rstrip()) else None


def _in_notation(size: str, *piles: str) -> str:
    """Freecell Solver counts from 0."""
    source, target = (
        "h" if not kind else str(int(n) + 1) if kind == "stack" else CELL_LETTERS[int(n) :][:1]
        for kind, n in (piles[:2], piles[2:])
    )
    if piles[2] != "stack":
        return f"{source}-{target}"
    return f"{source}-{target}v{1 if size == 'a' else int(size):x}"


def _among_prose(move: re.Pattern[str], text: str) -> Iterator[str]:
    lines = list(filter(None, map(str.strip, text.split("\n"))))
    if len(lines) > _MAX_LINES or len(text := re.sub("  +", " ", "\n".join(lines))) > _MAX_SIGNS:
        raise UnreadableError(_("This is too much text to be one game"))
    bare = _TUPLE.sub(r"\1", _HEADING.sub("", text))
    bare = _COMMENT.sub(" ", re.sub(r" ?(?:->|→) ?", "-", bare))
    is_found = is_table = False
    for words in map(_WORD.findall, bare.split("\n")):
        if len(words) > 1 and not is_found:
            is_table = words[0] in ("0", "1")  # No move, so the first of the lines' numbers.
        if is_table and words and words[0].isdigit():
            words[0] += ":"
        for word in _on_line(move, words):
            is_found = True
            yield word
    if not is_found and not _NO_MOVES.search(text) and (first := _WORD.search(bare)):
        message = _("“{text}” is not a move, and none follows")
        raise UnreadableError(message.format(text=excerpt(first[0])))


def _on_line(move: re.Pattern[str], written: list[str]) -> list[str]:
    """From the first run of moves that cannot be prose to the last one, without their numbers."""
    words: list[str] = []
    labels = {0: "start"}  # What stands before a word, where that speaks for a move.
    for place, word in enumerate(written, 1):
        ends_sentence = word.endswith(".") and 1 < place == len(written)
        if _NUMBER.fullmatch(word) and not ends_sentence:
            labels[len(words)] = "number"
        elif word.endswith(":") and not move.fullmatch(word[:-1]):
            labels[len(words)] = "colon"
        elif word != "-":
            words.append(word.rstrip(".!?:") or word)
    start = stop = None
    for is_move, places in groupby(range(len(words)), lambda n: bool(move.fullmatch(words[n]))):
        run = list(places)
        if is_move and _is_no_prose(words, run, labels.get(run[0]), stop is not None):
            start, stop = run[0] if start is None else start, run[-1] + 1
    if start is None or stop is None:
        is_slip = labels[0] == "number" and len(words) == 1 and len(words[0]) <= 2
        return words if is_slip or all(_is_slip(w) and not w.isdigit() for w in words) else []
    start -= start not in labels and _is_slip(words[start - 1])
    if rest := words[stop : stop + 2]:
        stop += _is_slip(rest[0]) or (len(rest[0]) <= 2 and all(map(move.fullmatch, rest[1:])))
    return words[start:stop]


def _is_no_prose(words: list[str], places: list[int], label: str | None, is_later: bool) -> bool:
    """“Deal 61”, “52 cards”, “Time: 45” and “the 4C” are prose."""
    run, following = [words[n] for n in places], "".join(words[places[-1] + 1 : places[-1] + 2])
    is_mixed = any(not word.isdigit() and not word.isalpha() for word in run)
    if len(run) > 2 or label == "number" or (label and is_mixed):
        return True
    if label:
        return not following.isalpha() and (
            label == "start" or len(run) > 1 or not run[0].isdigit()
        )
    is_plain = is_mixed and not all(re.fullmatch(_CARD, word.upper()) for word in run)
    return is_plain and (is_later or len(run) > 1)


def _is_slip(word: str) -> bool:
    """What a mistyped move looks like."""
    return bool(re.fullmatch(r"(?i)(?=.{0,5}[0-9])[0-9a-z-]{1,6}", word))
