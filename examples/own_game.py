"""Writes a game of your own as JSON, for minimax-viz to search and draw.

    python3 examples/own_game.py | minimax-viz -a alphabeta -o race.html

The game: players take turns to add 1 or 2 to a total, and whoever reaches 4 wins.
"""

import json

GOAL = 4


def node(total: int, max_to_move: bool) -> dict[str, object]:
    """One state, with everything that can follow it."""
    if total == GOAL:
        # Values are always MAX's. The player who just moved has won.
        return {"name": str(total), "value": -1 if max_to_move else 1}
    children = [
        {"move": f"+{step}", **node(total + step, not max_to_move)}
        for step in (1, 2)
        if total + step <= GOAL
    ]
    return {"name": str(total), "children": children}


print(json.dumps(node(0, max_to_move=True)))
