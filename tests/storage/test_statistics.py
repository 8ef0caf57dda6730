from datetime import date, timedelta

from freecell.storage import Outcome, Statistics
from tests.storage.games import CLASSIC, TRIPLE, advance, begun, fill, lost, won

TODAY = date(2027, 3, 1)


def results(letters):
    return [{"W": won, "L": lost}[letter](deal) for deal, letter in enumerate(letters, 1)]


def test_a_new_player_has_empty_statistics(window):
    assert window().statistics(CLASSIC) == Statistics()


def test_only_won_and_lost_games_of_the_variant_are_played(window, home):
    fill(home, *results("WLWW"), begun(), begun(outcome=Outcome.SET_ASIDE), won(variant=TRIPLE))
    found = window().statistics(CLASSIC)
    assert (found.played, found.won, found.lost, found.win_rate) == (4, 3, 1, 0.75)


def test_a_loss_ends_a_streak_and_a_game_set_aside_does_not(window, home):
    fill(home, *results("WWWLLLLW"), begun(outcome=Outcome.SET_ASIDE), won())
    store = window()
    found = store.statistics(CLASSIC)
    assert (found.current_streak, found.best_streak) == (2, 3)
    store.save(lost())
    assert store.statistics(CLASSIC).current_streak == 0


def test_records_leave_out_assisted_and_pasted_games(window, home):
    fill(
        home,
        won(seconds=10, won_moves=10, assisted=True),
        won(seconds=20, won_moves=20, midgame=True),
        lost(seconds=1),
        won(seconds=300, won_moves=80),
        won(seconds=200, won_moves=95),
    )
    found = window().statistics(CLASSIC)
    assert (found.best_time, found.fewest_moves, found.won, found.assisted_wins) == (200, 80, 4, 1)


def test_the_recent_games_are_the_last_thirty_oldest_first(window, home):
    fill(home, *results("WL" * 17), begun(99))
    assert [game.deal for game in window().statistics(CLASSIC).recent] == list(range(5, 35))


def test_a_lost_game_that_is_then_won_counts_once_from_when_it_ended(window, home):
    first = lost(1)
    fill(home, first, lost(2))
    store = window()
    again = store.load(first.key)
    again.outcome = Outcome.PLAYING
    store.save(advance(again))
    assert store.statistics(CLASSIC).played == 1
    again.outcome = Outcome.WON
    store.save(again)
    found = store.statistics(CLASSIC)
    assert (found.played, found.won, found.current_streak) == (2, 1, 1)


def test_looking_through_a_won_game_does_not_move_its_end(window, home):
    first = won(1)
    fill(home, first, lost(2))
    store = window()
    again = store.load(first.key)
    again.game.go_to(0)
    store.save(again)
    assert [game.deal for game in store.statistics(CLASSIC).recent] == [1, 2]


def test_a_reset_only_moves_the_date_that_statistics_count_from(window, home):
    unfinished = begun(3)
    fill(home, won(1, daily=TODAY), won(2, TRIPLE), unfinished)
    store = window()
    assert store.counted_since(CLASSIC) is None
    store.reset_statistics(CLASSIC)
    assert (store.statistics(CLASSIC).played, store.statistics(TRIPLE).played) == (0, 1)
    unfinished.outcome = Outcome.WON
    store.save(unfinished)
    store.close()
    store = window()
    after, before = store.history(CLASSIC, 0, 9)
    assert before.when <= store.counted_since(CLASSIC) <= after.when
    assert store.statistics(CLASSIC).recent == (after,)
    assert store.counted_since(TRIPLE) is None
    assert (store.won_deals(CLASSIC), store.daily_streak(CLASSIC, TODAY)) == ({1, 3}, 1)


def test_a_reset_of_all_variants_overtakes_an_earlier_one(window):
    store = window()
    store.reset_statistics(CLASSIC)
    store.save(won())
    store.save(won(variant=TRIPLE))
    store.reset_statistics(None)
    assert store.statistics(CLASSIC) == store.statistics(TRIPLE) == Statistics()


def test_won_deals_are_those_won_in_that_variant(window, home):
    pasted = won(9)
    pasted.game.deal = None
    fill(home, won(1), won(1), won(2, assisted=True), lost(3), begun(4), won(5, TRIPLE), pasted)
    assert window().won_deals(CLASSIC) == {1, 2}


def test_a_daily_streak_ends_today_or_yesterday(window, home):
    days = [TODAY - timedelta(days=n) for n in range(5)]
    fill(home, *(won(daily=days[n]) for n in (0, 1, 1, 2, 4)), lost(daily=days[3]))
    store = window()
    streaks = [store.daily_streak(CLASSIC, TODAY + timedelta(days=n)) for n in range(3)]
    assert streaks == [3, 3, 0]
    assert [store.has_won_daily(CLASSIC, day) for day in days] == [True, True, True, False, True]
    assert store.daily_streak(TRIPLE, TODAY) == 0
