"""Students' programs, one in each style. Each is a text, so that a test can plant a bug in it."""

# A gives 3 by B. Alpha-beta cuts under C after c1.
TREE = """
import math
CHILDREN = {
    "A": ["B", "C", "D"],
    "B": ["b1", "b2", "b3"],
    "C": ["c1", "c2", "c3"],
    "D": ["d1", "d2", "d3"],
}
VALUES = {"b1": 3, "b2": 12, "b3": 8, "c1": 2, "c2": 4, "c3": 6, "d1": 14, "d2": 5, "d3": 2}
"""

FLAG = """
def minimax(node, maximizing, alpha=-math.inf, beta=math.inf):
    if node in VALUES:
        return VALUES[node]
    best = -math.inf if maximizing else math.inf
    for child in CHILDREN[node]:
        value = minimax(child, not maximizing, alpha, beta)
        if maximizing:
            best = max(best, value)
            alpha = max(alpha, best)
        else:
            best = min(best, value)
            beta = min(beta, best)
        if alpha >= beta:
            break
    return best
def main():
    minimax("A", True)
"""

NESTED_PAIR = """
def decide(state):
    def max_value(state, alpha, beta):
        if state in VALUES:
            return VALUES[state], None
        v = -math.inf
        move = None
        for child in CHILDREN[state]:
            w, _ = min_value(child, alpha, beta)
            if w > v:
                v = w
                move = child
            if v >= beta:
                break
            alpha = max(alpha, v)
        return v, move
    def min_value(state, alpha, beta):
        if state in VALUES:
            return VALUES[state], None
        v = math.inf
        move = None
        for child in CHILDREN[state]:
            w, _ = max_value(child, alpha, beta)
            if w < v:
                v = w
                move = child
            if v <= alpha:
                break
            beta = min(beta, v)
        return v, move
    return max_value(state, -math.inf, math.inf)[1]
def main():
    decide("A")
"""

METHOD = """
class Agent:
    def search(self, node, player):
        if node in VALUES:
            return None, VALUES[node]
        results = [(child, self.search(child, -player)[1]) for child in CHILDREN[node]]
        return (max if player == 1 else min)(results, key=lambda result: result[1])
def main():
    Agent().search("A", 1)
"""

NEGAMAX = """
def solve(node, a, b, colour):
    if node in VALUES:
        return colour * VALUES[node]
    best = -1000
    for child in CHILDREN[node]:
        best = max(best, -solve(child, -b, -a, -colour))
        a = max(a, best)
        if a >= b:
            break
    return best
def main():
    solve("A", -1000, 1000, 1)
"""

ROOT_LOOP = """
def minimax(node, is_max):
    if node in VALUES:
        return VALUES[node]
    return (max if is_max else min)(minimax(child, not is_max) for child in CHILDREN[node])
def best_move(node):
    return max(CHILDREN[node], key=lambda child: minimax(child, False))
def main():
    best_move("A")
"""

CHANGED_DICTIONARY = """
def minimax(node, player):
    if node in VALUES:
        return {"position": None, "score": VALUES[node]}
    best = {"position": None, "score": -math.inf if player == "X" else math.inf}
    for child in CHILDREN[node]:
        result = minimax(child, "O" if player == "X" else "X")
        result["position"] = child
        if result["score"] > best["score"] if player == "X" else result["score"] < best["score"]:
            best = dict(result)
        result["score"] = 999
    return best
def main():
    minimax("A", "X")
"""

RULES = """
LINES = [(0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6)]
def winner(cells, free):
    return next((cells[a] for a, b, c in LINES if cells[a] == cells[b] == cells[c] != free), free)
"""

ROW_COLUMN_SCORE = """
def minimax(state, depth, player):
    score = winner([cell for row in state for cell in row], 0)
    if depth == 0 or score:
        return [-1, -1, score]
    best = [-1, -1, -player * math.inf]
    for x, y in [(x, y) for x in range(3) for y in range(3) if state[x][y] == 0]:
        state[x][y] = player
        result = minimax(state, depth - 1, -player)
        state[x][y] = 0
        result[0], result[1] = x, y
        if player * result[2] > player * best[2]:
            best = result
    return best
def main():
    minimax(make([[1, -1, 1], [0, -1, 0], [0, 0, 0]]), 5, 1)
make = list
"""

WHOLE_GAME = """
board = list("XO  X   O")
def minimax(is_maximizing):
    won = winner(board, " ")
    if won != " " or " " not in board:
        return {"X": 1, "O": -1, " ": 0}[won]
    return (max if is_maximizing else min)(scores("X" if is_maximizing else "O").values())
def scores(mark):
    found = {}
    for cell in range(9):
        if board[cell] == " ":
            board[cell] = mark
            found[cell] = minimax(mark == "O")
            board[cell] = " "
    return found
def main():
    while winner(board, " ") == " " and " " in board:
        found = scores("X")
        board[max(found, key=found.get)] = "X"
        if winner(board, " ") == " " and " " in board:
            board[board.index(" ")] = "O"
"""


def load(source, *changes):
    """Runs a program with each `(old, new)` replacement made, and gives its global names."""
    for old, new in changes:
        assert old in source
        source = source.replace(old, new)
    names = {}
    exec(compile(TREE + RULES + source, "program.py", "exec"), names)
    return names
