import pytest

from freecell.formats.clean_board import read_clean_board, write_board
from freecell.formats.game_text import read_nodes, write_start, write_steps
from freecell.model.errors import FreeCellError, UnreadableError
from freecell.model.variants import VARIANTS
from freecell.records.events import WentTo, after
from tests.storage.games import CLASSIC, TRIPLE, advance, begun, branch, wander

BOARD = write_board(CLASSIC, CLASSIC.deal(1))


def test_only_a_step_that_does_not_follow_the_one_above_names_its_parent():
    record = advance(branch(after(begun(steps=2), WentTo(1)), 2))
    game = branch(after(record, WentTo(0)), 3).game
    assert (write_start(game), write_steps(game)) == ("", "1a\nab\n@1 3b\nac\n@0 4a\n")
    assert write_steps(game, skip=2) == "@1 3b\nac\n@0 4a\n"


@pytest.mark.parametrize("text", ["1a", "@1 1a\n", "@-1 1a\n", "@ 1a\n", "1a @0\n", "a1\n", "x\n"])
def test_steps_that_we_did_not_write_are_refused(text):
    with pytest.raises(FreeCellError):
        read_nodes(CLASSIC, 1, "", text)


@pytest.mark.parametrize("variant", VARIANTS.values(), ids=VARIANTS)
def test_a_clean_board_is_read_as_it_was_written(variant):
    for node in wander(begun(3, variant, steps=0), 12, seed=4).game.nodes:
        assert read_clean_board(variant, write_board(variant, node.position)) == node.position


@pytest.mark.parametrize(
    "text",
    [
        "",
        BOARD.lower(),
        BOARD.rstrip(),
        BOARD.replace(" JD", ""),
        BOARD.replace("JD", "JC"),
        BOARD.replace(" JD", "  JD"),
        BOARD.replace("H-0", "H-A"),
        BOARD.replace("- - - -", "- - - - -"),
        BOARD.replace("- - - -", "- - - ?"),
        BOARD.replace("Variant", ":\nVariant"),
        BOARD.replace("freecell\n", "bakers-game\n"),
        write_board(TRIPLE, TRIPLE.deal(1)),
    ],
    ids=range(12),
)
def test_a_board_that_we_did_not_write_is_refused(text):
    with pytest.raises(UnreadableError):
        read_clean_board(CLASSIC, text)
