"""Prints the milliseconds that OpenSpiel's expectiminimax takes on tic-tac-toe, imports left out."""

import time

import pyspiel
from open_spiel.python.algorithms import minimax

state = pyspiel.load_game("tic_tac_toe").new_initial_state()
start = time.perf_counter()
value, _ = minimax.expectiminimax(state, 9, None, 0)
assert value == 0
print((time.perf_counter() - start) * 1000)
