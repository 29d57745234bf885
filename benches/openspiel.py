"""Prints the milliseconds that one of OpenSpiel's searches takes, imports left out."""

import sys
import time

import numpy as np
import pyspiel
from open_spiel.python.algorithms import mcts, minimax

ITERATIONS = 10_000
TICTACTOE_DEPTH = 9
MOST_MEGABYTES = 1000
SEED = 0
# Its rewards span 2 where ours span 1.
EXPLORATION = 2 * 1.4

tictactoe = pyspiel.load_game("tic_tac_toe")
connect4 = pyspiel.load_game("connect_four")


def expectiminimax() -> None:
    value, _ = minimax.expectiminimax(tictactoe.new_initial_state(), TICTACTOE_DEPTH, None, 0)
    assert value == 0


def uct_in_python() -> None:
    random = np.random.RandomState(SEED)
    playouts = mcts.RandomRolloutEvaluator(1, random)
    bot = mcts.MCTSBot(
        connect4, EXPLORATION, ITERATIONS, playouts, solve=False, random_state=random
    )
    assert bot.mcts_search(connect4.new_initial_state()).explore_count == ITERATIONS


def uct_in_cpp() -> None:
    playouts = pyspiel.RandomRolloutEvaluator(1, SEED)
    solve = False
    verbose = False
    bot = pyspiel.MCTSBot(
        connect4, playouts, EXPLORATION, ITERATIONS, MOST_MEGABYTES, solve, SEED, verbose
    )
    assert bot.mcts_search(connect4.new_initial_state()).explore_count == ITERATIONS


searches = {search.__name__: search for search in (expectiminimax, uct_in_python, uct_in_cpp)}
search = searches[sys.argv[1]]
start = time.perf_counter()
search()
print((time.perf_counter() - start) * 1000)
