"""Prints the median milliseconds that OpenSpiel's expectiminimax takes on tic-tac-toe, imports left out."""

import statistics
import time

import pyspiel
from open_spiel.python.algorithms import minimax


def milliseconds() -> float:
    state = pyspiel.load_game("tic_tac_toe").new_initial_state()
    start = time.perf_counter()
    value, _ = minimax.expectiminimax(state, 9, None, 0)
    assert value == 0
    return (time.perf_counter() - start) * 1000


print(statistics.median(milliseconds() for _ in range(3)))
