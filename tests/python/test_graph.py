import json

import pytest

import minimax_viz


def vertices(result, tmp_path):
    result.save(tmp_path / "graph.json")
    found = json.loads((tmp_path / "graph.json").read_text(encoding="utf-8"))["vertices"]
    return {vertex["name"]: vertex for vertex in found}


def takes(matches):
    return [matches - taken for taken in (1, 2, 3) if taken <= matches]


@pytest.mark.parametrize(
    "graph",
    [
        {0: [1, 2], 1: {0, 1}, 2: ()},
        [[1, 2], [0, 1], []],
        {"successors": {"0": ["1", "2"], "1": ["0", "1"], "2": []}},
        "0 -> 1, 2\n1 -> 0, 1",
    ],
)
def test_search_solves_a_graph_in_any_form(graph, tmp_path):
    found = vertices(minimax_viz.search(graph, graph=True, max_owns={0}, max_wins=[2]), tmp_path)
    assert found["0"] == {"name": "0", "player": "max", "winner": "max", "rank": 1, "move": "2"}
    assert found["1"]["winner"] is None


def test_tuples_hold_their_player_and_keep_their_spelling(tmp_path):
    graph = {("a", 1): [("b", 2)], ("b", 2): [("a", 1), ("c'", 1)], ("c'", 1): []}
    result = minimax_viz.search(graph, graph=True, min_wins=("c'", 1))
    assert vertices(result, tmp_path)["('b', 2)"]["move"] == """("c'", 1)"""
    assert any("last item" in note for note in result.notes)


def test_explore_takes_turns_or_is_impartial(tmp_path):
    arena = minimax_viz.explore(7, takes, graph=True)
    assert arena.summary["stats"]["vertices"] == 14
    assert arena.summary["best_move"] == "(4, MIN)"
    found = vertices(minimax_viz.explore(7, takes, graph=True, impartial=True), tmp_path)
    assert [found[str(matches)]["grundy"] for matches in range(8)] == [0, 1, 2, 3, 0, 1, 2, 3]


def test_explore_accepts_cycles_and_states_that_change(tmp_path):
    def steps(board):
        for move in (1, -1):
            board[0] += move
            yield board
            board[0] -= move

    result = minimax_viz.explore(
        [2],
        steps,
        utility=lambda board: 1 if board[0] == 5 else -1,
        terminal=lambda board: board[0] in (0, 5),
        player=lambda board: "min" if board[0] == 3 else "max",
        graph=True,
    )
    winners = {name: vertex["winner"] for name, vertex in vertices(result, tmp_path).items()}
    assert winners == {
        "[0]": "min",
        "[1]": None,
        "[2]": None,
        "[3]": None,
        "[4]": "max",
        "[5]": "max",
    }


def test_a_game_that_only_ends_in_draws_has_no_loser():
    assert minimax_viz.explore(3, takes, lambda state: 0, graph=True).summary["winner"] is None


def test_what_cannot_be_solved_is_an_error():
    with pytest.raises(minimax_viz.Error, match="--depth"):
        minimax_viz.explore(3, takes, depth=1, graph=True)
    with pytest.raises(minimax_viz.Error, match="utility="):
        minimax_viz.explore(3, takes)
    with pytest.raises(minimax_viz.Error, match="chance"):
        minimax_viz.explore(3, takes, player=lambda state: "chance", graph=True)
    with pytest.raises(minimax_viz.Error, match="graph=True"):
        minimax_viz.explore(0, lambda state: [1 - state], lambda state: 0)
