import inspect
import os
import subprocess
import sys
from fractions import Fraction

import numpy
import pytest

import minimax_viz

ROWS = [[3, 12, 8], [2, 4, 6]]


@pytest.mark.parametrize(
    "tree",
    [
        ROWS,
        numpy.array(ROWS),
        "(A (B 3 12 8) (C 2 4 6))",
        {"A": ["B", "C"], "B": ROWS[0], "C": ROWS[1]},
        {"B": {"x": 3, "y": 12, "z": 8}, "C": {"x": 2, "y": 4, "z": Fraction(13, 2)}},
        {"children": [{"children": row} for row in ROWS]},
    ],
)
def test_a_tree_in_any_form_is_searched(tree):
    summary = minimax_viz.search(tree, algorithm="alphabeta").summary
    assert summary["value"] == 3
    assert summary["stats"]["leaves"] == 4


def test_errors_are_exceptions_with_the_commands_message(tmp_path):
    with pytest.raises(minimax_viz.Error, match="jamais fermé"):
        minimax_viz.search("[1, 2", lang="fr")
    with pytest.raises(minimax_viz.Error, match="--algoritm"):
        minimax_viz.search(ROWS, algoritm="alphabeta")
    with pytest.raises(minimax_viz.Error, match="xyz"):
        minimax_viz.search(ROWS).save(tmp_path / "tree.xyz")


@pytest.mark.parametrize(
    ("name", "start"), [("a.png", b"\x89PNG"), ("a.pdf", b"%PDF"), ("a.html", b"<!DOCTYPE")]
)
def test_save_follows_the_extension(name, start, tmp_path):
    minimax_viz.search(ROWS).save(tmp_path / name, title="Été")
    assert (tmp_path / name).read_bytes().startswith(start)


def takes(state):
    matches, turn = state
    return {take: (matches - take, -turn) for take in (1, 2) if take <= matches}


def test_explore_searches_a_python_game():
    whole = minimax_viz.explore((4, 1), successors=takes, utility=lambda state: -state[1]).summary
    assert whole["value"] == 1
    assert whole["best_move"] == "1"
    assert whole["stats"]["calls"] == 12

    shallow = minimax_viz.explore(
        (9, 1), takes, lambda state: -state[1], estimate=lambda state: state[0], depth=2
    )
    assert shallow.summary["value"] == 6
    assert shallow.summary["stats"]["leaves"] == 4

    with pytest.raises(minimax_viz.Error, match="estimate="):
        minimax_viz.explore((9, 1), takes, lambda state: 0, depth=2)


def test_the_released_names_stay():
    assert {"Error", "Result", "Run", "explore", "record", "search"} <= set(minimax_viz.__all__)
    assert all(
        hasattr(minimax_viz.Run, name) for name in ["summary", "save", "figure", "page", "searches"]
    )
    keywords = {
        minimax_viz.explore: "start successors utility estimate depth terminal player",
        minimax_viz.record: "score player maximizer alpha beta negamax state root_loop max_calls "
        "successors utility terminal",
    }
    for function, names in keywords.items():
        assert set(names.split()) <= inspect.signature(function).parameters.keys()


def test_a_list_that_shares_its_halves_is_refused_before_it_is_written_out():
    tree = [1, 2]
    for _ in range(40):
        tree = [tree, tree]
    with pytest.raises(minimax_viz.Error, match="held twice counts twice"):
        minimax_viz.search(tree)

    half = [3, 5]
    assert minimax_viz.search([half, half, [1]]).summary["stats"]["leaves"] == 5


@pytest.mark.parametrize("tree", [[[1, float("nan")], [2]], {"A": [1, float("nan")]}])
def test_nan_is_no_name(tree):
    with pytest.raises(minimax_viz.Error, match="holds NaN"):
        minimax_viz.search(tree)


def test_deepening_keeps_its_estimates_without_a_depth():
    game = minimax_viz.explore(
        (4, 1), takes, lambda state: -100 * state[1], estimate=lambda state: state[0], deepen=True
    )
    values = [iteration["value"] for iteration in game.summary["iterations"]]
    assert (values[0], values[-1]) == (3, 100)


def test_a_result_is_printed_under_a_code_page_that_lacks_its_signs():
    program = "import minimax_viz as m; print(m.search([[3], [2, 4]], algorithm='alphabeta'))"
    environment = {**os.environ, "PYTHONIOENCODING": "cp1252"}
    done = subprocess.run([sys.executable, "-c", program], env=environment, capture_output=True)
    assert b"<=2" in done.stdout, done.stderr


def test_bounds_are_a_pair():
    summary = minimax_viz.search([10, 3], algorithm="alphabeta", bounds=(0, 10)).summary
    assert summary["stats"]["leaves"] == 1


def test_maxn_takes_tuples_as_leaves():
    tree = [[(1, 2, 6), (4, 3, 3)], [(6, 1, 2), (3, 4, 1)]]
    assert minimax_viz.search(tree, algorithm="maxn").summary["utilities"] == [4, 3, 3]


@pytest.mark.parametrize(
    "tree", ["[[3, 12], [5, x=?]]", [[3, 12], [5, "x"]], [[3, 12], [5, {"x": 0}]]]
)
def test_a_leaf_varies(tree):
    cases = minimax_viz.search(tree, vary="x").summary["cases"]
    assert [case["value"] for case in cases] == [3, "x", 5]
