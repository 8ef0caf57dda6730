import json

import pytest

from freecell.formats.spelling import read_deal_number
from freecell.model.deals import LAST_DEAL
from freecell.model.errors import UnreadableError
from freecell.model.variants import VARIANTS, get_variant
from tests.support import DATA

DEALS = [json.loads(line) for line in (DATA / "deals.jsonl").read_text().splitlines()]


@pytest.mark.parametrize("expected", DEALS, ids=lambda deal: f"{deal['variant']}-{deal['deal']}")
def test_a_number_names_the_published_deal(expected):
    position = VARIANTS[expected["variant"]].deal(expected["deal"])
    assert [" ".join(map(str, column)) for column in position.columns] == expected["columns"]
    assert " ".join(str(cell[0]) if cell else "-" for cell in position.cells) == expected["cells"]


def test_every_variant_has_reference_deals():
    assert {deal["variant"] for deal in DEALS} == set(VARIANTS)


@pytest.mark.parametrize("text", ["", "0", "-3", "1.5", "x", "²", str(LAST_DEAL + 1), "9" * 5000])
def test_a_bad_deal_number_is_refused_with_the_range(text):
    with pytest.raises(UnreadableError, match="from 1 to 8589934591"):
        read_deal_number(text)


def test_an_unknown_variant_is_refused_with_the_choices():
    with pytest.raises(UnreadableError, match="triple, super-challenge, freecell"):
        get_variant("spider")
