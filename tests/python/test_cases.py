"""Small programs in the shapes of public ones, each with the verdicts that would be fair."""

import json
import runpy
from pathlib import Path

import pytest

import minimax_viz

CASES = Path(__file__).resolve().parents[1] / "fixtures/programs/cases"
EXPECTED = json.loads((CASES / "expected.json").read_text())


def recorded(name, *functions, **keywords):
    with minimax_viz.record(*functions, **keywords) as run:
        runpy.run_path(str(CASES / f"{name}.py"))
    return run


def nodes(run, folder):
    run.save(folder / "run.json")
    return json.loads((folder / "run.json").read_text())["nodes"]


def drawing(run, folder):
    run.save(folder / "run.txt", format="text", max_nodes="all")
    return (folder / "run.txt").read_text(encoding="utf-8")


@pytest.mark.parametrize("name", EXPECTED)
def test_the_verdict_is_fair_whether_or_not_the_functions_are_named(name):
    named = recorded(name, *EXPECTED[name]["functions"]).summary
    assert named["verdict"] in EXPECTED[name]["verdict"]
    assert recorded(name).summary == named


@pytest.mark.parametrize(
    ("name", "verdict", "kinds", "words"),
    [
        ("bound_cached_as_exact", "doubts", {"reused-bound"}, "proved only ≥5"),
        ("cut_too_early", "doubts", {"early-cut"}, "Line 11, "),
        ("leaf_scored_in_loop", "doubts", {"value"}, "scored in the loop"),
        ("move_returned_as_value", "faults", {"value"}, "returns one of its moves"),
        ("only_wrapper_named", "doubts", {"move"}, "the search is in lowest, highest"),
        ("plays_on_after_win", "doubts", {"game-over"}, "the game is over"),
        ("searches_for_wrong_side", "doubts", {"turn"}, "has just moved"),
        ("wrong_move_kept", "faults", {"move"}, "keeps a, worth 1"),
        ("win_postponed", "clean", set(), "wins later than another"),
        ("timeout_is_normal", "clean", set(), "itself caught OutOfTime"),
        ("move_taken_for_score", "clean", set(), "the score is item 1"),
        ("table_narrows_window", "clean", set(), "it is negamax"),
        ("turn_from_counter", "clean", set(), "every 3 moves"),
        ("turn_known_after_move", "clean", set(), "plays its move first"),
    ],
)
def test_the_report_gives_the_cause(name, verdict, kinds, words):
    run = recorded(name)
    found = run.summary["faults"] + run.summary["doubts"]
    assert run.summary["verdict"] == verdict
    assert kinds <= {finding["kind"] for finding in found}
    assert words in str(run)


def test_rules_that_are_given_prove_what_assumed_ones_only_doubt():
    verdicts = {
        rules: recorded("plays_on_after_win", rules=rules).summary["verdict"]
        for rules in (None, "tictactoe", "none")
    }
    assert verdicts == {None: "doubts", "tictactoe": "faults", "none": "clean"}
    with pytest.raises(minimax_viz.Error, match="needs that game’s boards"):
        str(recorded("plays_on_after_win", rules="connect4"))


def test_the_arrow_follows_the_move_that_is_kept():
    assert recorded("arrow_not_the_kept_move").summary["best_move"] == "right"
    assert recorded("wrong_move_kept").summary["best_move"] == "a"


def test_a_root_move_that_a_cache_answers_is_drawn(tmp_path):
    run = recorded("cache_hides_root_move")
    assert (run.summary["value"], run.summary["best_move"]) == (1, "3")
    assert [node["move"] for node in nodes(run, tmp_path) if node["parent"] == 0] == ["1", "2", "3"]


def test_the_last_search_that_finished_is_shown():
    assert recorded("timeout_is_normal").summary["stats"]["calls"] == 15


@pytest.mark.parametrize("name", ["expectimax_blamed", "expectimax_refused"])
def test_calls_that_average_are_chance_nodes(name, tmp_path):
    below_root = [node for node in nodes(recorded(name), tmp_path) if node["parent"] == 0]
    assert {node["player"] for node in below_root} == {"chance"}


@pytest.mark.parametrize(
    ("name", "board"), [("pieces_not_drawn", "XOX/OO./.X."), ("board_not_found", "O../.../..X")]
)
def test_both_sides_pieces_are_drawn(name, board, tmp_path):
    assert board in drawing(recorded(name), tmp_path).splitlines()[0]


@pytest.mark.parametrize(
    "path", sorted(CASES.parent.glob("right/*.py")), ids=lambda path: path.stem
)
def test_a_right_program_in_a_usual_style_is_clean(path):
    with minimax_viz.record() as run:
        runpy.run_path(str(path))
    assert run.summary["verdict"] == "clean", str(run)
