import json
import re
import subprocess
import sys

import numpy
import pytest

import minimax_viz
import programs

PAIR = ("max_value", "min_value")


def recorded(source, functions, *changes, **keywords):
    main = programs.load(source, *changes)["main"]
    with minimax_viz.record(*functions, **keywords) as run:
        main()
    return run


def saved(run, folder):
    run.save(folder / "run.json")
    return json.loads((folder / "run.json").read_text())


def faults(run, folder, field="faults"):
    whole = saved(run, folder)
    return [(fault["kind"], whole["nodes"][fault["node"]]["name"]) for fault in whole[field]]


@pytest.mark.parametrize(
    ("source", "functions", "calls", "assumed"),
    [
        (programs.FLAG, ["minimax"], 11, "MAX moves when maximizing is True"),
        (programs.NESTED_PAIR, PAIR, 11, "the score is item 0"),
        (programs.METHOD, ["search"], 13, "the score is item 1"),
        (programs.NEGAMAX, ["solve"], 11, "it is negamax"),
        (programs.ROOT_LOOP, ["minimax"], 13, "a root, which is added"),
        (programs.CHANGED_DICTIONARY, ["minimax"], 13, "the score is item 'score'"),
    ],
    ids=["flag", "pair", "method", "negamax", "loop", "dictionary"],
)
def test_a_right_program_has_no_fault(source, functions, calls, assumed):
    run = recorded(source, functions)
    assert run.summary["value"] == 3
    assert run.summary["stats"]["calls"] == calls
    assert run.summary["verdict"] == "clean"
    assert any(assumed in note for note in run.notes), run.notes


def each(kind, names):
    return [(kind, name) for name in names.split()]


@pytest.mark.parametrize(
    ("source", "functions", "bug", "expected"),
    [
        (programs.FLAG, ["minimax"], ("if alpha >= beta", "if False"), each("missed-cut", "c2")),
        (programs.FLAG, ["minimax"], ("return best", "return value"), each("value", "B A")),
        (
            programs.FLAG,
            ["minimax"],
            ("alpha = max(alpha, best)", "alpha = best - 9"),
            each("window", "C D"),
        ),
        (
            programs.NESTED_PAIR,
            PAIR,
            ("if w < v:", "if w < v or child == 'b3':"),
            each("value", "B"),
        ),
        (programs.METHOD, ["search"], ("player == 1", "True"), each("value", "B C D")),
        (programs.ROOT_LOOP, ["minimax"], ("else min", "else sum"), each("value", "B C D")),
    ],
    ids=["no cut", "last value", "bad alpha", "pair", "always max", "sum"],
)
def test_a_planted_bug_is_found_at_its_node(source, functions, bug, expected, tmp_path):
    assert faults(recorded(source, functions, bug), tmp_path) == expected


@pytest.mark.parametrize(
    ("source", "bug", "node"),
    [
        (programs.NEGAMAX, ("return best", "return best + (node == 'D')"), "D"),
        (programs.CHANGED_DICTIONARY, ("else math.inf", "else 2"), "B"),
    ],
)
def test_a_value_that_no_child_returned_is_a_doubt(source, bug, node, tmp_path):
    run = recorded(source, [], bug)
    assert faults(run, tmp_path) == []
    assert faults(run, tmp_path, "doubts") == [("value", node)]


def test_negamax_without_its_minus_sign_is_not_read_as_something_else():
    run = recorded(programs.NEGAMAX, ["solve"], ("-solve(", "solve("))
    assert run.summary["algorithm"] == "negamax-alphabeta"
    assert "is a minus sign missing?" in str(run)


@pytest.mark.parametrize("make", [list, numpy.array], ids=["lists", "numpy"])
def test_a_board_that_is_changed_and_put_back_is_drawn_as_it_was(make, tmp_path):
    names = programs.load(programs.ROW_COLUMN_SCORE)
    names["make"] = make
    with minimax_viz.record(names["minimax"]) as run:
        names["main"]()
    assert run.summary["value"] == 0
    assert run.summary["faults"] == []

    run.save(tmp_path / "run.dot", plain=True)
    drawn = (tmp_path / "run.dot").read_text()
    assert "the score is item 2 of a result (score=)" in run.notes
    assert drawn.count("n0 ->") == 5
    assert any("the board is state" in note for note in run.notes)


def test_the_turns_of_a_game_stay_apart():
    run = recorded(programs.WHOLE_GAME, ["minimax"])
    assert [search.summary["verdict"] for search in run.searches] == ["clean", "clean"]
    assert [search.summary["value"] for search in run.searches] == [1, 1]


def test_keywords_overrule_what_is_assumed(tmp_path):
    assert faults(recorded(programs.FLAG, ["minimax"], maximizer=False), tmp_path)
    with pytest.raises(minimax_viz.Error, match="none of the arguments"):
        recorded(programs.FLAG, ["minimax"], player="turn")
    with pytest.raises(minimax_viz.Error, match="no call of minmax"):
        recorded(programs.FLAG, ["minmax"])


@pytest.mark.parametrize(
    ("bug", "error", "least"),
    [(('"c1": 2, ', ""), KeyError, 7), (("minimax(child,", "minimax(node,"), RecursionError, 500)],
    ids=["exception", "endless"],
)
def test_a_crash_leaves_the_picture_so_far(bug, error, least, tmp_path):
    main = programs.load(programs.TREE + programs.FLAG, bug)["main"]
    with pytest.raises(error), minimax_viz.record("minimax") as run:
        main()
    run.save(tmp_path / "run.svg")
    assert run.summary["stats"]["calls"] >= least
    assert "crash" in [fault["kind"] for fault in run.summary["faults"]]
    assert error.__name__ in str(run)
    assert "unfinished" in (tmp_path / "run.svg").read_text()


def test_recording_stops_at_its_limit_and_says_so():
    run = recorded(programs.FLAG, ["minimax"], max_calls=5)
    assert run.summary["stats"]["calls"] == 5
    assert any("stopped after 5 calls" in note for note in run.notes)


def test_a_program_is_recorded_without_being_edited(tmp_path):
    program = tmp_path / "program.py"
    program.write_text(
        programs.TREE + programs.FLAG.replace("return best", "return value") + "main()"
    )
    command = [
        sys.executable,
        "-m",
        "minimax_viz",
        program,
        "--function",
        "minimax",
        "-o",
        tmp_path / "run.html",
    ]
    done = subprocess.run([*command, "--lang", "fr"], capture_output=True, text=True, check=True)
    assert "B retourne 8" in done.stdout
    assert "data-node" in (tmp_path / "run.html").read_text()


NESTED_LISTS = """
def minimax(node, alpha, beta, is_max):
    if not isinstance(node, list):
        return node
    best = -math.inf if is_max else math.inf
    for child in node:
        value = minimax(child, alpha, beta, not is_max)
        best = max(best, value) if is_max else min(best, value)
        alpha, beta = (max(alpha, best), beta) if is_max else (alpha, min(beta, best))
        if alpha >= beta:
            break
    return best
def main():
    minimax([[[3, 5], [6, 9]], [[1, 2], [0, -1]], [[7, 4], [8, 2]]], -math.inf, math.inf, True)
"""


def test_nodes_with_no_name_are_recorded_and_a_fault_names_the_programs_line():
    right = recorded(NESTED_LISTS, ["minimax"])
    assert right.summary["value"] == 7
    assert right.summary["faults"] == []

    wrong = recorded(NESTED_LISTS, ["minimax"], ("return best", "return value"))
    line = (programs.TREE + programs.RULES + NESTED_LISTS).splitlines().index("    return best") + 1
    assert set(re.findall(r"Line (\d+)", str(wrong))) == {str(line)}


MARKS = """
def minimax(board, player):
    if " " not in board:
        return board[5:7].count("O") - board[7:].count("O")
    values = []
    for cell in range(9):
        if board[cell] == " ":
            after = board[:cell] + [player] + board[cell + 1 :]
            values.append(minimax(after, "X" if player == "O" else "O"))
    return max(values) if player == "O" else min(values)
def main():
    minimax(list("XOXOX    "), "O")
"""


def test_a_turn_that_is_not_handed_over_shows_on_the_boards():
    run = recorded(MARKS, ["minimax"], ('"X" if player == "O" else "O"', "player"))
    assert "two moves in a row by the same side" in str(run)


def test_where_both_players_choose_alike_the_keyword_is_named():
    run = recorded(programs.METHOD, ["search"], ("player == 1", "True"))
    assert "both players choose alike" in str(run)
    assert "maximizer=" in str(run)


HALVING = """
def search(node, is_max):
    if not isinstance(node, list):
        return node
    values = [search(child, not is_max) for child in node]
    return (max(values) if is_max else min(values)) / 2
def main():
    search([[[-2, 4], [6, 9]], [[1, 7], [5, 3]]], True)
"""


def test_a_discount_is_no_fault_and_no_negamax():
    summary = recorded(HALVING, ["search"]).summary
    assert (summary["verdict"], summary["algorithm"]) == ("clean", "minimax")
