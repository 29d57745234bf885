"""Prints the milliseconds that a plain tic-tac-toe takes after one move.

The two figures are for the search alone, and for recording, auditing and saving it.
With a path, it saves the page of the whole game there instead.
"""

import sys
import tempfile
import time
from pathlib import Path

import minimax_viz

EMPTY = "         "
AFTER_ONE_MOVE = "X        "
LINES = [(0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6)]


def winner(board: list[str]) -> str:
    for a, b, c in LINES:
        if board[a] == board[b] == board[c] != " ":
            return board[a]
    return " "


def minimax(board: list[str], is_max: bool) -> int:
    won = winner(board)
    if won != " " or " " not in board:
        return {"X": 1, "O": -1, " ": 0}[won]
    scores = []
    for cell in range(9):
        if board[cell] == " ":
            board[cell] = "X" if is_max else "O"
            scores.append(minimax(board, not is_max))
            board[cell] = " "
    return max(scores) if is_max else min(scores)


def milliseconds_since(start: float) -> float:
    return 1000 * (time.perf_counter() - start)


def save_page(board: str, path: Path) -> None:
    is_max = board.count("X") == board.count("O")
    with minimax_viz.record(minimax) as run:
        minimax(list(board), is_max)
    run.save(path)


def print_times() -> None:
    start = time.perf_counter()
    minimax(list(AFTER_ONE_MOVE), False)
    alone = milliseconds_since(start)

    with tempfile.TemporaryDirectory() as folder:
        start = time.perf_counter()
        save_page(AFTER_ONE_MOVE, Path(folder) / "run.html")
        saved = milliseconds_since(start)
    print(alone, saved)


if len(sys.argv) > 1:
    save_page(EMPTY, Path(sys.argv[1]))
else:
    print_times()
