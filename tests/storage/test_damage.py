import os
import shutil
import threading
from random import Random

import pytest

from freecell.storage import repair
from freecell.storage.connections import FILE_NAME, log_of
from tests.storage.games import CLASSIC, advance, begun, deals, essence, fill, notices, sql, won

PAGE = 4096
TABLE_LEAF = 13  # The first byte of a page that holds rows.
GAMES = 120

posix_only = pytest.mark.skipif(os.name == "nt", reason="an open file cannot be moved there")


@pytest.fixture(scope="module")
def sound_bytes(tmp_path_factory):
    games = (won(deal, steps=60) for deal in range(1, GAMES + 1))
    return fill(tmp_path_factory.mktemp("sound"), *games).read_bytes()


def plant(home, data):
    home.mkdir(exist_ok=True)
    (home / FILE_NAME).write_bytes(data)
    return home / FILE_NAME


def set_aside(home):
    return sorted(home.glob("damaged-*.sqlite"))


def wiped(data, start, length):
    return data[:start] + b"\xa5" * length + data[start + length :]


def test_a_file_that_is_no_store_is_set_aside_and_saving_goes_on(window, home):
    plant(home, b"Dear diary" * 999)
    store = window()
    assert store.latest() is None
    store.save(begun(5))
    assert store.flush()
    [aside] = set_aside(home)
    [notice] = notices(store)
    assert str(aside) in notice
    assert aside.read_bytes() == b"Dear diary" * 999
    assert deals(window()) == [5]


def test_a_second_damaged_store_does_not_replace_the_first(home):
    for text in b"first" * 99, b"second" * 99:
        plant(home, text)
        fill(home)
    assert [path.read_bytes() for path in set_aside(home)] == [b"first" * 99, b"second" * 99]


@pytest.mark.parametrize("remains", [b"", b"\xa5" * PAGE], ids=["emptied", "overwritten"])
def test_a_damaged_store_takes_its_log_with_it(window, home, tmp_path, remains):
    running = window(fill(tmp_path / "running", won()).parent)
    running.save(begun())
    assert running.flush()
    log = log_of(tmp_path / "running" / FILE_NAME).read_bytes()
    log_of(plant(home, remains)).write_bytes(log)
    store = window()
    store.latest()
    assert store.flush()
    [aside] = set_aside(home)
    assert (aside.read_bytes(), log_of(aside).read_bytes()) == (remains, log)


@pytest.mark.parametrize(
    ("harm", "most_lost"),
    [
        (lambda data: wiped(data, 0, 100), 0),
        (lambda data: wiped(data, 0, PAGE), 0),
        (lambda data: wiped(data, 2 * PAGE, 4 * PAGE), 0),
        (lambda data: data[: -2 * PAGE - 7], 35),
    ],
    ids=["header", "first page", "indexes", "cut short"],
)
def test_the_readable_games_of_a_damaged_store_are_kept(window, home, sound_bytes, harm, most_lost):
    plant(home, harm(sound_bytes))
    store = window()
    assert store.statistics(CLASSIC).won >= GAMES - most_lost
    assert store.latest().game.cursor == 60
    assert [path.read_bytes() for path in set_aside(home)] == [harm(sound_bytes)]
    assert len(notices(store)) == 1


def test_a_bad_page_costs_only_the_games_on_it(window, home, sound_bytes):
    [(key,)] = sql(plant(home, sound_bytes), "SELECT key FROM games WHERE deal = ?", GAMES // 2)
    pages = {start: sound_bytes[start : start + PAGE] for start in range(0, len(sound_bytes), PAGE)}
    [start] = [n for n, page in pages.items() if page[0] == TABLE_LEAF and key.encode() in page]
    on_it = int.from_bytes(pages[start][3:5])
    plant(home, wiped(sound_bytes, start, PAGE))
    store = window()
    for summary in store.history(None, 0, GAMES):
        store.load(summary.key)
    assert store.history_size(None) == GAMES - on_it
    assert {1, GAMES} <= set(deals(store))


@pytest.mark.parametrize("seed", range(12))
def test_random_damage_never_stops_play_or_saving(window, home, sound_bytes, seed):
    random, data = Random(seed), bytearray(sound_bytes)
    for _ in range(random.choice([5, 50, 500])):
        data[random.randrange(100, len(data))] = random.randrange(256)
    plant(home, data)
    store, saved = window(), begun(999)
    store.latest(), store.settings(), store.statistics(CLASSIC), store.won_deals(CLASSIC)
    for summary in store.history(None, 0, 5):
        store.load(summary.key)
    store.save(saved)
    assert store.flush()
    assert essence(window().load(saved.key)) == essence(saved)


def garble_index(home, letter):
    """Changes the variant in one entry in the middle of the index that the history reads."""
    path = fill(home, *map(won, range(1, 10)))
    data = bytearray(path.read_bytes())
    [(page,)] = sql(path, "SELECT rootpage FROM sqlite_master WHERE name = 'summaries'")
    data[data.index(b"freecell", data.index(b"freecell", (page - 1) * PAGE) + 400)] = ord(letter)
    plant(home, data)


def test_an_index_that_gives_nonsense_is_rebuilt(window, home):
    garble_index(home, "z")
    assert deals(window()) == list(range(9, 0, -1))
    assert len(set_aside(home)) == 1


def test_an_index_that_silently_hides_games_is_found_and_rebuilt(window, home, monkeypatch):
    garble_index(home, "a")
    assert len(deals(window())) < 9
    monkeypatch.setattr("freecell.storage.store.CHECK_DELAY", 0)
    woken = threading.Event()
    store = window(wake=woken.set)
    assert woken.wait(30)
    assert deals(store) == list(range(9, 0, -1))


def test_a_store_without_its_table_counts_as_damaged(window, home):
    sql(fill(home, won()), "DROP TABLE settings")
    store = window()
    assert store.settings() == {}
    assert (deals(store), len(set_aside(home))) == ([1], 1)


def test_windows_that_start_together_set_a_store_aside_once(window, home, sound_bytes):
    plant(home, wiped(sound_bytes, 0, 100))
    stores = [window() for _ in range(3)]
    for store in stores:
        store.save(begun())
    assert all(store.flush() or store.flush() for store in stores)
    assert (len(set_aside(home)), stores[0].history_size(None)) == (1, GAMES + 3)


def test_a_damaged_store_stays_put_until_its_successor_is_ready(window, home, monkeypatch):
    def no_room(damaged, successor):
        raise OSError(28, "No space left on device")

    path = plant(home, b"junk" * 99)
    with monkeypatch.context() as patch:
        patch.setattr(repair, "salvage", no_room)
        store = window()
        store.save(begun(5))
        assert not store.flush()
        assert (path.read_bytes(), deals(store)) == (b"junk" * 99, [5])
    assert store.flush()
    assert deals(window()) == [5]


@posix_only
def test_a_window_follows_when_another_sets_the_store_aside(window, home):
    store, saved = window(), begun(2)
    store.save(saved)
    assert store.flush()
    aside = repair.replace_damaged(home / FILE_NAME)
    before = log_of(aside).read_bytes()
    store.save(advance(saved))
    store.close()
    assert essence(window().latest()) == essence(saved)
    assert log_of(aside).read_bytes() == before


@posix_only
def test_a_window_restores_its_games_to_a_folder_that_was_deleted(window, home):
    store = window()
    store.save(won(1))
    store.set_setting("sound", "off")
    assert store.flush()
    shutil.rmtree(home)
    store.save(begun(2))
    store.close()
    assert (deals(window()), window().settings()) == ([2, 1], {"sound": "off"})


@pytest.mark.parametrize(
    "harm",
    [
        "steps = 'a1'",
        "steps = 'nonsense'",
        "steps = x'ff00'",
        "steps = CAST(x'ff31' AS TEXT)",
        "step_count = 7",
        "cursor = 7",
        "cursor = 'far'",
        "deal = 0",
        "deal = NULL",
        "board = ': 7D 7D'",
    ],
)
def test_a_game_that_does_not_replay_is_reported_once_and_hides_no_other(window, home, harm):
    good, bad = won(1), begun(2)
    path = fill(home, good, bad)
    sql(path, f"UPDATE games SET {harm} WHERE deal = 2")
    store = window()
    assert store.load(bad.key) is store.current(CLASSIC) is store.latest() is None
    assert notices(store) == ["A saved game could not be read"]
    assert essence(store.load(good.key)) == essence(good)
    assert sql(path, "SELECT count(*) FROM games") == [(2,)]


@pytest.mark.parametrize(
    "harm",
    [
        "variant = 'from-the-future'",
        "outcome = 'drawn'",
        "seconds = 'long'",
        "played_at = 1e300",
        "moves = x'00'",
        "deal = 'two'",
        "daily = '2027-02-30'",
    ],
)
def test_a_row_that_makes_no_sense_is_kept_but_passed_over(window, home, harm):
    bad = won(2)
    path = fill(home, won(1), bad)
    sql(path, f"UPDATE games SET {harm} WHERE deal = 2")
    store = window()
    assert (deals(store), store.history_size(None), store.latest().game.deal) == ([1], 1, 1)
    assert (store.statistics(CLASSIC).won, store.won_deals(CLASSIC)) == (1, {1})
    assert store.load(bad.key) is None
    assert sql(path, "SELECT count(*) FROM games") == [(2,)]
