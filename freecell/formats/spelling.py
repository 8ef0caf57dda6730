"""The ways in which people spell a card, a foundation, a variant and a deal."""

import re

from freecell.i18n import _
from freecell.model.cards import RANK_LETTERS, Card, Suit
from freecell.model.deals import LAST_DEAL
from freecell.model.errors import UnreadableError, excerpt
from freecell.model.variants import VARIANTS, FreeCell

_RANKS = {letter: rank for rank, letter in enumerate(RANK_LETTERS)} | {"1": 1, "10": 10}
_SIGNS = {Suit.HEARTS: "H♥♡❤", Suit.CLUBS: "C♣♧", Suit.DIAMONDS: "D♦♢", Suit.SPADES: "S♠♤"}
_SUITS = {sign: suit for suit, signs in _SIGNS.items() for sign in signs}
_RANK = "10|[1-9ATJQK]"
_SUIT = f"[{''.join(_SUITS)}]"

_CARD = re.compile(f"({_RANK})({_SUIT})")
_CARDS = re.compile(f"(?:(?:{_RANK}){_SUIT}[-/]?)++")
_SUIT_FIRST = re.compile(f"({_SUIT})({_RANK})")
_FOUNDATION = re.compile(f"({_SUIT})[-:=]?({_RANK}|0)")
_GAP = re.compile(r"[-_.·]+|empty|none", re.IGNORECASE)
_DEAL = re.compile(
    r"(?P<name>\D*?)(?:\b(?:deal|game|no|number|ms)|[\s#:.,-])*+"
    r"(?P<number>\d{1,3}(?:,\d{3})+|\d+)",
    re.IGNORECASE,
)


def read_cards(word: str) -> list[Card]:
    """The card that a word names, or several if they are run together, or none."""
    word = word.upper()
    if match := _SUIT_FIRST.fullmatch(word):
        return [Card(_RANKS[match[2]], _SUITS[match[1]])]
    if not _CARDS.fullmatch(word):
        return []
    return [Card(_RANKS[rank], _SUITS[suit]) for rank, suit in _CARD.findall(word)]


def read_foundation(word: str) -> Card | None:
    """A foundation's top card, from `H-2` or `2H`. Its rank is 0 if the foundation is empty."""
    if match := _FOUNDATION.fullmatch(word.upper()):
        return Card(_RANKS[match[2]], _SUITS[match[1]])
    cards = read_cards(word)
    return cards[0] if len(cards) == 1 else None


def is_gap(word: str) -> bool:
    """Whether a word stands for a place without a card."""
    return bool(_GAP.fullmatch(word))


def read_variant(text: str) -> FreeCell:
    """A variant by its id or its name, whatever the case and the punctuation."""
    if variant := _find_variant(text):
        return variant
    message = _("“{text}” is not a known variant: choose from {variants}")
    raise UnreadableError(message.format(text=excerpt(text), variants=", ".join(VARIANTS)))


def read_deal_number(text: str) -> int:
    digits = text.strip().removeprefix("#")
    if digits.isascii() and digits.isdigit() and len(digits) < 20 and 1 <= int(digits) <= LAST_DEAL:
        return int(digits)
    message = _("“{text}” is not a deal number: they run from 1 to {last}")
    raise UnreadableError(message.format(text=text.strip()[:24], last=LAST_DEAL))


def split_deal_title(text: str) -> tuple[str, str] | None:
    """The variant's name, if any, and the digits of a title such as "Triple FreeCell #2"."""
    title = text.strip().strip("\"'“”`")
    if len(title) > 80 or len(title.splitlines()) > 1 or not (match := _DEAL.fullmatch(title)):
        return None
    if re.search(r"(?<!\w)-\d", title):
        return "", title  # A negative number, which is for the caller to refuse.
    return match["name"], match["number"].replace(",", "")


def _find_variant(text: str) -> FreeCell | None:
    key = _key(text).removeprefix("microsoft")
    for variant in VARIANTS.values():
        # The end of "Baker's Game" may have been taken for part of "Game #617".
        if {key, key + "game"} & {_key(variant.id), _key(variant.name)}:
            return variant
    return None


def _key(name: str) -> str:
    return "".join(filter(str.isalnum, name.casefold()))
