"""A game in progress is read rightly, refused, or read with a warning. Never wrongly in silence."""

import re
from dataclasses import replace
from statistics import mean

import pytest

from freecell.formats.board_reader import read_opening
from freecell.formats.clean_board import write_board
from freecell.model.position import Move
from freecell.model.variants import VARIANTS
from tests.formats.forms import EXACT, FORMS, RULES, mid_games, outcome
from tests.formats.peer import boards_in, fc_solve, needs_fc_solve
from tests.support import DATA, cell, column

FREECELL = VARIANTS["freecell"]


@pytest.mark.parametrize("path", sorted((DATA / "forms").glob("*.txt")), ids=lambda p: p.stem)
def test_each_sample_reads_as_its_board(path):
    opening = read_opening(path.read_bytes())
    assert (
        write_board(opening.game.variant, opening.game.start)
        == path.with_suffix(".want").read_text()
    )
    assert not opening.doubt


@pytest.mark.parametrize("variant", RULES, ids=lambda variant: variant.id)
def test_no_form_is_misread_in_silence(variant):
    shares = []
    for position in mid_games(variant, RULES.index(variant) + 1):
        outcomes = {
            name: outcome(form(position), variant, position) for name, form in FORMS.items()
        }
        assert "misread" not in outcomes.values()
        assert {outcomes[name] for name in EXACT} == {"read"}
        shares.append(list(outcomes.values()).count("read") / len(FORMS))
    assert (
        mean(shares) > 0.5
    )  # Empty columns make some forms ambiguous, but refusing all is no way.


def test_the_first_moves_of_a_deal_do_not_make_its_columns_look_like_rows():
    position = FREECELL.deal(1).after(Move(column(7), column(0)))
    for number in range(4):
        assert not read_opening(FORMS["columns, dash if empty"](position)).doubt
        position = position.after(Move(column(7 - number), cell(number)))


@pytest.mark.parametrize("empty", [(0,), (7,), (0, 3, 7), (5, 6, 7)])
@pytest.mark.parametrize(
    "form", ["PySolFC", "rows", "rows, tens to the left", "rows, named, spaces"]
)
def test_empty_columns_at_the_edges_keep_their_places(form, empty):
    dealt = FREECELL.deal(1)
    columns = [() if n in empty else cards for n, cards in enumerate(dealt.columns)]
    columns[2] += tuple(card for n in empty for card in dealt.columns[n])
    position = replace(dealt, columns=tuple(columns))
    assert outcome(FORMS[form](position), FREECELL, position) == "read"


@needs_fc_solve
@pytest.mark.parametrize("name", ["freecell", "eight-off", "seahaven", "double"])
def test_both_displays_of_freecell_solver_read_as_the_same_positions(name):
    variant = VARIANTS[name]
    plain, parseable = (boards_in(fc_solve(variant, 2, "-sam", *more)) for more in ([], ["-p"]))
    assert len(plain) == len(parseable) > 50
    for one, other in list(zip(plain, parseable, strict=True))[:: -len(plain) // 12]:
        position = read_opening(other, variant=variant).game.start
        for text in one, one.strip(), re.sub(r"(?m) +$", "", one), re.sub("(?m)^", "  ", one):
            opening = read_opening(text)
            assert (opening.game.variant, opening.game.start, opening.doubt) == (
                variant,
                position,
                "",
            )
