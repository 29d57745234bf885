"""The two games, written apart from the command, to tell a good move from a bad one.

A position is a text of cells, row by row from the top. O is to move.
"""

import functools
import random
from dataclasses import dataclass


@dataclass(frozen=True)
class Game:
    rows: int
    columns: int
    line_length: int
    has_gravity: bool
    # How far the programs look, and how many pieces the test's positions have.
    depth: int
    pieces: tuple

    def moves(self, cells):
        """Each move, with the cell that it fills."""
        free = [cell for cell, piece in enumerate(cells) if piece == "."]
        return {cell % self.columns if self.has_gravity else cell: cell for cell in free}

    def ends_line(self, cells, cell):
        row, column = divmod(cell, self.columns)

        def run_length(down, right):
            at_row, at_column = row + down, column + right
            length = 0
            while 0 <= at_row < self.rows and 0 <= at_column < self.columns:
                if cells[at_row * self.columns + at_column] != cells[cell]:
                    break
                length += 1
                at_row, at_column = at_row + down, at_column + right
            return length

        ways = [(0, 1), (1, 0), (1, 1), (1, -1)]
        lengths = (1 + run_length(d, r) + run_length(-d, -r) for d, r in ways)
        return max(lengths) >= self.line_length


TICTACTOE = Game(rows=3, columns=3, line_length=3, has_gravity=False, depth=9, pieces=(3, 5))
CONNECT4 = Game(rows=6, columns=7, line_length=4, has_gravity=True, depth=3, pieces=(9, 15, 21))


def filled(cells, cell, piece):
    return cells[:cell] + piece + cells[cell + 1 :]


@functools.cache
def results(game, cells, piece, depth):
    """For each move, 1 if it wins within the depth, −1 if it loses within it, and else 0."""
    found = {}
    for move, cell in game.moves(cells).items():
        after = filled(cells, cell, piece)
        if game.ends_line(after, cell):
            found[move] = 1
        elif depth == 1:
            found[move] = 0
        else:
            replies = results(game, after, "X" if piece == "O" else "O", depth - 1)
            found[move] = -max(replies.values(), default=0)
    return found


def good_moves(game, cells):
    found = results(game, cells, "O", game.depth)
    return [move for move, result in found.items() if result == max(found.values())]


@functools.cache
def positions(game, count):
    """Positions of random games, in which some move is better than another."""
    dice = random.Random(1)
    found = []
    while len(found) < count:
        cells = "." * (game.rows * game.columns)
        for turn in range(dice.choice(game.pieces)):
            cell = dice.choice(list(game.moves(cells).values()))
            cells = filled(cells, cell, "XO"[turn % 2])
            if game.ends_line(cells, cell):
                break
        else:
            if len(good_moves(game, cells)) < len(game.moves(cells)):
                found.append(cells)
    return found
