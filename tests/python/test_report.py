"""What a student is told, and where."""

import functools
import os
import runpy
import subprocess
import sys
from pathlib import Path

import pytest

import minimax_viz

PLAYERS = Path(__file__).resolve().parents[1] / "fixtures/programs/players"
# O must block in the last column.
THREAT = "." * 21 + "......X" + "O.....X" + "OO.X..X"


def planted(name, folder, *changes):
    source = (PLAYERS / f"{name}.py").read_text()
    for old, new in changes:
        assert old in source
        source = source.replace(old, new)
    path = folder / "program.py"
    path.write_text(source)
    return path


def played(path, cells, **keywords):
    play = runpy.run_path(str(path))["play"]
    with minimax_viz.record(**keywords) as run:
        play(cells)
    return run


def line_of(path, text):
    return [line.strip() for line in path.read_text().splitlines()].index(text) + 1


def test_a_wrong_start_is_one_cause_at_the_line_that_gives_it(tmp_path):
    changes = [
        ("        best = -math.inf\n", "        best = 0\n"),
        ("best = math.inf", "best = 0"),
    ]
    path = planted("tictactoe_flag", tmp_path, *changes)
    run = played(path, "X...O...X")
    causes = [line for line in str(run).splitlines() if "no child returned 0" in line]
    assert len(run.summary["doubts"]) > 20
    assert len(causes) == 1
    assert "Does the best value start at 0?" in causes[0]
    source = path.read_text().splitlines()
    assert source[int(causes[0].split()[1].rstrip(",")) - 1].strip() == "best = 0"


def test_the_terminal_and_the_notebook_say_the_same_with_the_cause_first(tmp_path):
    undo = (
        'minimax(board, depth + 1, True)\n            board[cell] = " "',
        "minimax(board, 1, True)",
    )
    run = played(planted("tictactoe_flag", tmp_path, undo), "X...O...X")
    verdict, cause, *rest = str(run).splitlines()
    assert verdict.startswith("The audit has")
    assert "Is each move undone" in cause
    shown = run._repr_mimebundle_()
    assert shown["text/plain"] == str(run)
    assert all(line in shown["text/html"].replace("&#x27;", "'") for line in [cause, *rest])


def test_a_worse_move_is_named_as_the_rules_and_as_the_program_count(tmp_path):
    slip = ("if score > best:", "if score < best or move is None:")
    run = played(planted("tictactoe_flag", tmp_path, slip), "XX..O....", rules="tictactoe")
    assert "chooses cell 4 (middle left), which it calls 3, but by the rules cell 3" in str(run)


@pytest.mark.parametrize(
    ("slip", "question"),
    [
        (("beta = min(", "beta = max("), "Are α and β updated rightly after each move"),
        (("alpha = max(", "alpha = min("), "Does the test see the right α and β"),
        (("if score < best:", "if score <= best:"), "kept only if it is strictly better"),
    ],
)
def test_the_question_leads_to_the_slip(tmp_path, slip, question):
    run = played(planted("tictactoe_alphabeta", tmp_path, slip), "X...O...X")
    assert question in str(run)


def test_alpha_beta_counts_its_cuts_and_connect_four_stands_upright(tmp_path):
    for name in ("connect4_rows", "connect4_stacks"):
        run = played(PLAYERS / f"{name}.py", THREAT)
        assert run.summary["verdict"] == "clean"
        assert run.summary["best_move"] == "6"
        assert run.summary["stats"]["cutoffs"] > 10
        run.save(tmp_path / "run.txt", format="text")
        top = (tmp_path / "run.txt").read_text(encoding="utf-8")
        assert top.startswith("[......./......./......./......")


def test_a_crash_before_the_search_or_after_it_is_a_fault(tmp_path):
    for change in [("move = None", "move = 1 / 0"), ("return move", "return board[99]")]:
        play = runpy.run_path(str(planted("tictactoe_flag", tmp_path, change)))["play"]
        with pytest.raises((ZeroDivisionError, IndexError)) as raised, minimax_viz.record() as run:
            play("X...O...X")
        assert [fault["kind"] for fault in run.summary["faults"]] == ["crash"]
        assert f"Line {line_of(tmp_path / 'program.py', change[1])}, " in str(run)
        assert raised.typename in str(run)


def test_one_call_with_nothing_to_check_is_not_clean():
    def value(node):
        return node if isinstance(node, int) else max(map(value, node))

    with minimax_viz.record(value) as run:
        value(3)
    assert run.summary["verdict"] == "unchecked"
    assert str(run).startswith("Nothing was checked")


def test_pruning_that_calls_a_function_with_no_window_is_doubted():
    def plain(node, is_max):
        if isinstance(node, int):
            return node
        return (max if is_max else min)(plain(child, not is_max) for child in node)

    def pruning(node, alpha, beta, is_max):
        best = -99
        for child in node:
            best = max(best, plain(child, not is_max))
            if best >= beta:
                break
        return best

    with minimax_viz.record(pruning) as run:
        pruning([[3, 5], [2, 9]], -99, 99, True)
    assert "to a function without them" in str(run)


def successors(state):
    pile, is_max = state
    return {take: (pile - take, not is_max) for take in (1, 2, 3) if take <= pile}


@pytest.mark.parametrize(
    ("takes", "sign", "kinds"),
    [
        ((1, 2, 3), 1, set()),
        ((1, 2), 1, {"missing-move", "move"}),
        ((1, 2, 3, 4), 1, {"illegal-move"}),
        ((1, 2, 3), -1, {"score", "move"}),
    ],
)
def test_a_students_own_rules_prove_faults(takes, sign, kinds):
    def nim(pile, is_max):
        if pile == 0:
            return (-10 if is_max else 10) * sign, None
        options = [(nim(pile - take, not is_max)[0], take) for take in takes if take <= pile]
        return max(options) if is_max else min(options)

    rules = {"successors": successors, "utility": lambda state: -1 if state[1] else 1}
    with minimax_viz.record(state="pile,is_max", **rules) as run:
        nim(7, True)
    assert {fault["kind"] for fault in run.summary["faults"]} == kinds
    assert run.summary["doubts"] == []


def test_half_the_rules_are_refused():
    with pytest.raises(minimax_viz.Error, match="both successors= and utility="):
        minimax_viz.record(successors=successors)


def remembered(function):
    table = {}

    def wrapper(*arguments):
        if arguments not in table:
            table[arguments] = function(*arguments)
        return table[arguments]

    return wrapper


@pytest.mark.parametrize("decorator", [functools.cache, remembered])
def test_what_a_decorator_answers_is_checked_and_the_decorator_is_put_back(decorator):
    @decorator
    def nim(pile, is_max):
        if pile == 0:
            return -1 if is_max else 1
        return (max if is_max else min)(nim(pile - n, not is_max) for n in (1, 2) if n <= pile)

    decorated = nim
    with minimax_viz.record(nim) as run:
        nim(7, True)
    assert nim is decorated
    assert (run.summary["verdict"], run.summary["stats"]["calls"]) == ("clean", 23)


def test_the_report_survives_a_code_page_that_lacks_its_signs(tmp_path):
    path = planted("tictactoe_alphabeta", tmp_path, ("alpha >= beta", "False"))
    path.write_text(path.read_text() + "play('X...O...X')\n")
    environment = {**os.environ, "PYTHONIOENCODING": "cp1252"}
    for arguments, expected in [([path], b"= alpha"), (["--help"], b"holds alpha")]:
        command = [sys.executable, "-m", "minimax_viz", *arguments]
        done = subprocess.run(command, env=environment, capture_output=True, check=True)
        assert expected in done.stdout
