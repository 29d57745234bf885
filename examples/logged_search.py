"""An alpha-beta that prints the two kinds of line that `minimax-viz check` reads.

    python3 examples/logged_search.py | minimax-viz check examples/textbook.tree - -a alphabeta

Break it, for instance by removing the update of alpha, and run the check again.
"""

from math import inf

CHILDREN = {
    "A": ["B", "C", "D"],
    "B": ["b1", "b2", "b3"],
    "C": ["c1", "c2", "c3"],
    "D": ["d1", "d2", "d3"],
}
UTILITY = {"b1": 3, "b2": 12, "b3": 8, "c1": 2, "c2": 4, "c3": 6, "d1": 14, "d2": 5, "d3": 2}


def value(node: str, alpha: float, beta: float, is_max: bool) -> float:
    print("call", node, alpha, beta)
    v = UTILITY.get(node, -inf if is_max else inf)
    for child in CHILDREN.get(node, []):
        if is_max:
            v = max(v, value(child, alpha, beta, False))
            if v >= beta:
                break
            alpha = max(alpha, v)
        else:
            v = min(v, value(child, alpha, beta, True))
            if v <= alpha:
                break
            beta = min(beta, v)
    print("return", node, v)
    return v


value("A", -inf, inf, True)
