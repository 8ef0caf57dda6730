import json
import re
import signal
import subprocess
import sys

import pytest

import freecell
from freecell.cli import main
from freecell.solver import Result, Verdict
from tests.support import DATA, ROOT

LONG_RANGE = [sys.executable, "-m", "freecell", "solve", "--deal", "1-8000000000", "--json"]


@pytest.fixture
def solve(capsys):
    return lambda *words: (main(["solve", *map(str, words)]), *capsys.readouterr())


@pytest.mark.parametrize("variant", ["triple", "super-challenge"])
def test_the_moves_in_json_are_a_win_to_verify(solve, tmp_path, variant):
    status, out, err = solve("--variant", variant, "--deal", 2, "--json")
    line = json.loads(out)
    assert (status, err) == (0, "")
    assert list(line) == ["variant", "deal", "verdict", "moves", "states", "seconds"]
    assert (line["variant"], line["deal"], line["verdict"]) == (variant, 2, "winnable")
    moves = tmp_path / "moves.txt"
    moves.write_text(" ".join(line["moves"]))
    assert main(["verify", "--variant", variant, "--deal", "2", "--moves", str(moves)]) == 0


def test_people_get_each_move_in_words(solve):
    headline, *moves = solve("--deal", 1)[1].splitlines()
    assert headline.startswith(f"FreeCell #1: winnable in {len(moves)} moves (")
    assert re.fullmatch(r" +\d+\. [1-8a-d]h +K. to its foundation", moves[-1])


def test_stages_in_json_cover_the_moves_and_carry_what_their_goal_needs(solve):
    line = json.loads(solve("--variant", "super-challenge", "--deal", 2, "--explain", "--json")[1])
    assert sum(stage["moves"] for stage in line["stages"]) == len(line["moves"])
    assert {(stage["goal"], *list(stage)[2:]) for stage in line["stages"]} == {
        ("home", "card", "text"),
        ("empty-column", "column", "text"),
        ("free-cells", "text"),
        ("build", "card", "text"),
        ("prepare", "text"),
    }
    for stage in line["stages"]:
        assert "column" not in stage or stage["text"] == f"Empty column {stage['column']}."


def test_people_get_each_stage_under_its_sentence(solve):
    expected, moves = [], iter(solve("--deal", 2)[1].splitlines()[1:])
    for stage in json.loads(solve("--deal", 2, "--explain", "--json")[1])["stages"]:
        expected += [stage["text"], *(next(moves) for _ in range(stage["moves"]))]
    assert solve("--deal", 2, "--explain")[1].splitlines()[1:] == expected


@pytest.mark.usefixtures("quick_par")
def test_a_short_solution_has_the_same_keys_and_its_own_stages(solve):
    plain = json.loads(solve("--deal", 2, "--explain", "--json")[1])
    # With no limit it is counted in positions, so a busy machine cannot fail this.
    short = json.loads(solve("--deal", 2, "--explain", "--json", "--short", "--time-limit=inf")[1])
    assert list(short) == list(plain)
    assert sum(each["moves"] for each in short["stages"]) == len(short["moves"])
    assert len(short["moves"]) < len(plain["moves"])
    assert freecell.verify("2", short["moves"]).won
    assert freecell.solve("2", short=True, time_limit=None).moves == tuple(short["moves"])


def test_a_short_solution_has_three_seconds_unless_told_otherwise(solve, monkeypatch):
    limits = []

    def search(variant, position, time_limit):
        limits.append(time_limit)
        return Result(Verdict.UNKNOWN)

    monkeypatch.setattr("freecell.cli.solve.solve_short", search)
    monkeypatch.setattr("freecell.solver.solving.solve_short", search)
    solve("--deal", 1, "--short"), solve("--deal", 1, "--short", "--time-limit", 60)
    freecell.solve("1", short=True), freecell.solve("1", short=True, time_limit=60)
    assert limits == [3, 60, 3, 60]


def test_a_lost_game_has_no_stages(solve):
    out = solve(DATA / "boards" / "triple-no-legal-move.txt", "--explain", "--json")[1]
    assert json.loads(out)["stages"] == []


def test_a_board_from_a_file_has_no_deal(solve):
    status, out, _err = solve(DATA / "boards" / "triple-no-legal-move.txt", "--json")
    line = json.loads(out)
    assert (status, line["deal"], line["verdict"], line["moves"]) == (0, None, "unwinnable", [])


def test_a_range_has_a_line_for_each_deal_and_a_summary(solve):
    _status, out, err = solve("--variant", "forecell", "--deal", "1-3")
    *deals, summary = out.splitlines()
    assert [line.split()[2] for line in deals] == ["unwinnable", "winnable", "winnable"]
    assert re.match(r"3 deals in .* s: 2 winnable, 1 unwinnable, 0 unknown\. The median", summary)
    assert err == ""


def test_the_summary_stays_out_of_the_json(solve):
    _status, out, err = solve("--deal", "1-2", "--json")
    assert [json.loads(line)["deal"] for line in out.splitlines()] == [1, 2]
    assert err.startswith("2 deals")


def test_a_terminal_sees_the_progress_of_a_range(solve, monkeypatch):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    _status, out, err = solve("--deal", "1-2")
    assert "Solving 2 of 2" in err
    assert err.endswith(" \r")
    assert "Solving" not in out


def test_running_out_of_time_is_unknown_and_no_error(solve):
    status, out, _err = solve("--deal", 11982, "--time-limit", "1e-9")
    assert status == 0
    assert out.startswith("FreeCell #11982: unknown")


@pytest.mark.parametrize("limit", ["0", "-1", "nan", "soon"])
def test_a_bad_time_limit_is_named(solve, limit):
    status, out, err = solve("--deal", 1, f"--time-limit={limit}")
    assert (status, out) == (2, "")
    assert f"“{limit}” is not a number of seconds" in err


@pytest.mark.skipif(sys.platform == "win32", reason="POSIX signals")
@pytest.mark.parametrize("how", ["interrupt", "close"])
def test_ctrl_c_or_a_closed_pipe_ends_a_range_quietly(how):
    with subprocess.Popen(
        LONG_RANGE,
        cwd=ROOT,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        # A background job inherits an ignored SIGINT.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        assert json.loads(process.stdout.readline())["deal"] == 1
        process.send_signal(signal.SIGINT) if how == "interrupt" else process.stdout.close()
        assert process.stderr.read() == b""
        assert process.wait() == (130 if how == "interrupt" else 141)
