"""Cards, piles and moves in words that are good to listen to."""

import re
from collections.abc import Iterable, Iterator

from freecell.formats.stage_words import name_suit
from freecell.formats.words import describe_card
from freecell.i18n import N_, _, ngettext
from freecell.model.cards import KING, Card, Cards, Suit
from freecell.model.position import Area, Move, Pile, Position
from freecell.model.variants import FreeCell

_RANKS = (
    *(N_("ace"), N_("two"), N_("three"), N_("four"), N_("five"), N_("six"), N_("seven")),
    *(N_("eight"), N_("nine"), N_("ten"), N_("jack"), N_("queen"), N_("king")),
)
_SYMBOLS = {
    describe_card(Card(r, suit)): Card(r, suit) for r in range(1, KING + 1) for suit in Suit
}
_SYMBOL = "|".join(_SYMBOLS)


def rank_name(rank: int) -> str:
    return _(_RANKS[rank - 1])


def card_name(card: Card) -> str:
    return _("{rank} of {suit}").format(rank=rank_name(card.rank), suit=name_suit(card.suit))


def run_name(run: Cards) -> str:
    first, last = card_name(run[0]), card_name(run[-1])
    return _("{first} down to {last}").format(first=first, last=last) if run[1:] else first


def moved_name(run: Cards) -> str:
    """Shorter than `run_name`, and without a "to" of its own."""
    more = ngettext("{card} and {count} more", "{card} and {count} more", len(run) - 1)
    return more.format(card=card_name(run[0]), count=len(run) - 1) if run[1:] else card_name(run[0])


def pile_name(position: Position, pile: Pile) -> str:
    if pile.area is Area.FOUNDATION:
        return _("{suit} foundation").format(suit=name_suit(position.foundation_suit(pile)))
    words = _("cell {number}") if pile.area is Area.CELL else _("column {number}")
    return words.format(number=pile.number + 1)


def place_name(position: Position, pile: Pile, covered_by: int) -> str:
    under = ngettext("under {count} card", "under {count} cards", covered_by)
    return listed([pile_name(position, pile), *[under.format(count=covered_by)] * bool(covered_by)])


def card_in_place(position: Position, pile: Pile, size: int) -> str:
    """The card that is `size` from the end, or the empty pile."""
    if not size:
        return _("{pile}, empty").format(pile=pile_name(position, pile))
    return listed([card_name(position[pile][-size]), place_name(position, pile, size - 1)])


def move_made(position: Position, move: Move) -> str:
    cards = moved_name(position[move.source][-move.size :])
    if move.goes_home:
        return _("{cards} home").format(cards=cards)
    return _("{cards} to {pile}").format(cards=cards, pile=pile_name(position, move.target))


def move_to_make(position: Position, move: Move) -> str:
    """With all that the player needs to type it."""
    cards = card_name(position[move.source][-move.size])
    source, target = (pile_name(position, pile) for pile in (move.source, move.target))
    if move.goes_home:
        words = _("{cards}, {source}, home")
    elif move.target.area is Area.CELL:
        words = _("{cards}, {source}, to a cell")
    else:
        words = _("{cards}, {source}, to {target}")
    return words.format(cards=cards, source=source, target=target)


def runs_of(variant: FreeCell, cards: Cards) -> Iterator[str]:
    """From the free end. Two cards are as quickly named as summed up."""
    while cards:
        length = variant.run_length(cards)
        if length > 2:
            words = _("{last} up to {first}")
            yield words.format(last=card_name(cards[-1]), first=card_name(cards[-length]))
        else:
            yield from map(card_name, cards[: -length - 1 : -1])
        cards = cards[:-length]


def without_symbols(text: str) -> str:
    """Voices read "7♥" as "seven black heart suit", or skip it."""

    def named(match: re.Match[str]) -> str:
        return run_name(tuple(_SYMBOLS[symbol] for symbol in match.groups() if symbol))

    return re.sub(f"({_SYMBOL})(?:–({_SYMBOL}))?", named, text).replace(" · ", ", ")


def listed(parts: Iterable[str]) -> str:
    return ", ".join(parts)


def capitalised(words: str) -> str:
    return words[:1].upper() + words[1:]


def sentences(parts: Iterable[str]) -> str:
    """Each ends in a stop, at which the voice pauses."""
    whole = (capitalised(part).replace(" · ", ", ") for part in parts if part)
    return " ".join(part if part[-1] in ".!?…:" else f"{part}." for part in whole)
