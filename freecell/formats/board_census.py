"""Checks that a board accounts for every card, and says what is wrong if it does not."""

from freecell.formats.board_sheet import Sheet
from freecell.i18n import _, ngettext
from freecell.model.cards import ACE, DECK, Card
from freecell.model.errors import UnreadableError

_MOST_REPEATS = 3  # A message has to fit the status line.
_MOST_LISTED = 8

Census = dict[Card, list[int]]  # The lines on which each card appears.


def take_census(sheet: Sheet) -> Census:
    census: Census = {card: [] for card in sorted(DECK, key=lambda card: card.id)}
    for top in sheet.foundations:
        for rank in range(ACE, top.rank + 1):
            census[Card(rank, top.suit)].append(sheet.header_lines["foundations"])
    for card in filter(None, sheet.cells):
        census[card].append(sheet.header_lines["cells"])
    for line in sheet.lines:
        for card in line.cards:
            census[card].append(line.number)
    return census


def check_census(census: Census, decks: int) -> None:
    repeats = [_repeat(card, lines) for card, lines in census.items() if len(lines) > decks]
    missing = [str(card) for card, lines in census.items() for _copy in range(decks - len(lines))]
    faults = repeats[:_MOST_REPEATS]
    if missing:
        message = ngettext("{cards} is missing", "{cards} are missing", len(missing))
        faults.append(message.format(cards=_listed(missing)))
    if faults:
        raise UnreadableError("; ".join(faults))


def _repeat(card: Card, lines: list[int]) -> str:
    places = [str(line) for line in sorted(set(lines))]
    where = ngettext("line {lines}", "lines {lines}", len(places)).format(lines=_listed(places))
    if len(lines) == 2:
        return _("{card} appears twice ({where})").format(card=card, where=where)
    message = _("{card} appears {count} times ({where})")
    return message.format(card=card, count=len(lines), where=where)


def _listed(items: list[str]) -> str:
    *others, last = items
    if len(items) > _MOST_LISTED:
        others = items[: _MOST_LISTED - 1]
        last = _("{count} more").format(count=len(items) - len(others))
    return _("{others} and {last}").format(others=", ".join(others), last=last) if others else last
