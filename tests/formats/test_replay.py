import pytest

from freecell.formats.replay import replay, split_moves
from freecell.model.errors import UnreadableError
from freecell.model.variants import VARIANTS
from tests.support import ROOT, cards, table

FREECELL = VARIANTS["freecell"]
PUBLISHED = ROOT.parent / "shared" / "reference" / "published-solutions.txt"
LAST_CARDS = table(FREECELL, ["KH QH", "KS"], home=(11, 13, 13, 12))


def test_a_replay_says_whether_it_won():
    assert str(replay(FREECELL, LAST_CARDS, ["1h", "1h", "2h"])) == "won"
    assert str(replay(FREECELL, LAST_CARDS, ["1h"])) == "not finished: 2 cards left after 1 move"


def test_a_replay_stops_at_the_first_illegal_move_and_says_why():
    outcome = replay(FREECELL, LAST_CARDS, ["1a", "2a", "nonsense"])
    assert str(outcome) == "move 2 (2a) is illegal: A cell holds one card"


def test_a_move_after_the_win_is_illegal():
    assert not replay(FREECELL, LAST_CARDS, ["1h", "1h", "2h", "2h"]).won


def test_an_unreadable_move_is_named_with_its_place():
    with pytest.raises(UnreadableError, match="move 2: “9z” is not a move"):
        replay(FREECELL, LAST_CARDS, ["1a", "9z"])


def test_what_freecell_solver_prints_around_its_moves_is_skipped():
    text = "-=-=-=-=-=-\n\n1a 26v4 \n10h \n\nThis game is solveable.\nTotal number is 12.\n"
    assert split_moves(text) == ["1a", "26v4", "10h"]


def test_moves_may_be_a_list_as_solve_prints_it():
    assert split_moves('["1a", "12-3"]') == ["1a", "12-3"]


def test_microsofts_game_sends_home_aces_twos_and_cards_that_nothing_needs():
    position = table(FREECELL, ["4H 3H 2H AH 9C", "3C 3S"], home=(0, 2, 0, 2))
    after = replay(FREECELL, position, ["1a"], microsoft=True).position
    assert after.columns[:2] == (cards("4H"), cards("3C 3S"))
    assert replay(FREECELL, position, ["1a"]).position.foundations == position.foundations


@pytest.mark.parametrize(
    ("text", "microsoft", "moved"),
    [("12", True, "8D 7C"), ("12v1", True, "7C"), ("12", False, "7C")],
)
def test_in_microsofts_game_an_empty_column_takes_the_longest_legal_run(text, microsoft, moved):
    position = table(FREECELL, ["9C 8D 7C", "", *["KD"] * 6], cells="5H 5S 5C")
    after = replay(FREECELL, position, [text], microsoft=microsoft).position
    assert after.columns[1] == cards(moved)


@pytest.mark.skipif(not PUBLISHED.exists(), reason="the published solutions are not at hand")
def test_published_solutions_win_with_microsofts_automatic_moves_and_only_with_them():
    solutions = [line.split(":") for line in PUBLISHED.read_text().splitlines()]
    assert solutions
    for deal, text in solutions:
        position, moves = FREECELL.deal(int(deal)), split_moves(text)
        assert replay(FREECELL, position, moves, microsoft=True).won, deal
        assert not replay(FREECELL, position, moves).won, deal
