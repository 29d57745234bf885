"""Telling which states are grids, and writing them with one character for each cell."""

from __future__ import annotations

import re
from collections.abc import Iterable
from itertools import chain
from typing import Any, NamedTuple

from ._values import Pairs, is_number

Grid = tuple[tuple[Any, ...], ...]
# A board as it is drawn, with a text for each row.
Rows = tuple[str, ...]

EMPTY = "."
# What programs put in an empty cell.
BLANKS = (None, 0, "", " ", ".", "-", "_", "·")
SHORTEST_SIDE = 2
LONGEST_SIDE = 32
# A flat board's columns, by its number of cells: squares up to Go's, and Connect Four.
COLUMNS = {side * side: side for side in range(3, 20)} | {42: 7}
# Books number tic-tac-toe's nine cells from 1, and leave the first item unused.
PADDED_LENGTH = 10
# A line such as `--+--+--`, between two rows.
RULED_LINE = re.compile(r"[-+=]*[+=][-+=]*")
# A row such as `X . O`.
SPACED_ROW = re.compile(r"\S( \S){2,} ?")


class Boards:
    """The boards of one search. There are none unless all its states are grids of one size."""

    def __init__(self, states: Iterable[Any]) -> None:
        self.rows: dict[Any, Rows] = {}
        # The pieces that are not drawn as the program writes them, with their symbols.
        self.renamed: dict[Any, str] = {}

        grids = _grids(list(dict.fromkeys(states)))
        every_row = chain.from_iterable(grids.values())
        symbols = _symbols(set(chain.from_iterable(every_row)))
        if not symbols:
            return

        symbol_of = symbols.__getitem__
        for state, grid in grids.items():
            self.rows[state] = tuple("".join(map(symbol_of, row)) for row in grid)
        for cell, symbol in symbols.items():
            if symbol not in (EMPTY, str(cell)):
                self.renamed[cell] = symbol


def is_board(state: Any) -> bool:
    return bool(Boards([state]).rows)


class Change(NamedTuple):
    """A cell's symbol on two boards."""

    old: str
    new: str


def changes(before: Rows, after: Rows) -> list[Change]:
    cells = zip("".join(before), "".join(after))
    return [Change(old, new) for old, new in cells if old != new]


def _grids(states: list[Any]) -> dict[Any, Grid]:
    """Each state's grid, or nothing unless all have one of the same size."""
    if all(isinstance(state, Pairs) for state in states):
        return _dictionary_grids(states)

    is_padded = _are_padded(states)
    grids = {}
    sizes = set()
    for state in states:
        grid = _grid(state[1:] if is_padded else state)
        if not grid:
            return {}
        sizes.add((len(grid), len(grid[0])))
        if len(sizes) > 1:
            return {}
        grids[state] = grid
    return grids


def _are_padded(states: list[Any]) -> bool:
    """Whether all are flat boards that start with the same unused item."""
    if not all(isinstance(state, tuple) and len(state) == PADDED_LENGTH for state in states):
        return False
    padding = states[0][0]
    return not isinstance(padding, tuple) and all(state[0] == padding for state in states)


def _grid(state: Any) -> Grid:
    """Reads a text, a sequence of rows, or a flat sequence of cells. Anything else gives ()."""
    if isinstance(state, str):
        state = _split_text(state)
    if not isinstance(state, tuple) or isinstance(state, Pairs) or len(state) < SHORTEST_SIDE:
        return ()

    if all(isinstance(row, tuple) for row in state):
        return _rectangle(state)

    is_square_of_texts = all(isinstance(row, str) and len(row) == len(state) for row in state)
    if len(state) in COLUMNS and not is_square_of_texts:
        columns = COLUMNS[len(state)]
        return tuple(state[start : start + columns] for start in range(0, len(state), columns))

    if all(isinstance(row, str) for row in state):
        return _rectangle(state)
    return ()


def _rectangle(rows: tuple[Any, ...]) -> Grid:
    """The rows as a grid, if they are of one length and a board's size."""
    width = len(rows[0])
    is_even = all(len(row) == width for row in rows)
    if is_even and SHORTEST_SIDE <= width <= LONGEST_SIDE and len(rows) <= LONGEST_SIDE:
        return tuple(map(tuple, rows))
    return ()


def _split_text(text: str) -> tuple[Any, ...]:
    """The rows of a text that has several, or else its characters."""
    lines = [line for line in re.split(r"[\n/]", text) if line and not RULED_LINE.fullmatch(line)]
    # Where bars separate the cells, a line that has none is a heading.
    if any("|" in line for line in lines):
        lines = [line for line in lines if "|" in line]
    if len(lines) > 1:
        return tuple(map(_cells, lines))
    return tuple(text)


def _cells(line: str) -> tuple[str, ...]:
    """Splits one row of text: `X.O`, `X . O` or `X | . | O`."""
    if "|" in line:
        if line.startswith("|") and line.endswith("|"):
            line = line[1:-1]
        return tuple(cell.strip() for cell in line.split("|"))
    if SPACED_ROW.fullmatch(line):
        return tuple(line.split())
    return tuple(line)


def _dictionary_grids(states: list[Pairs]) -> dict[Any, Grid]:
    """Reads dictionaries by cell number, or by row and column. The empty cells may be missing."""
    keys = {key for state in states for key, _ in state}
    if len(keys) in COLUMNS and all(type(key) is int for key in keys):
        numbers = sorted(keys)
        return {state: _grid(tuple(map(dict(state).get, numbers))) for state in states}
    if not keys or not all(map(_is_row_and_column, keys)):
        return {}

    rows = _range_over([row for row, _ in keys])
    columns = _range_over([column for _, column in keys])
    if max(len(rows), len(columns)) > LONGEST_SIDE:
        return {}

    grids = {}
    for state in states:
        cells = dict(state)
        grids[state] = tuple(tuple(cells.get((row, column)) for column in columns) for row in rows)
    return grids


def _is_row_and_column(key: Any) -> bool:
    return isinstance(key, tuple) and list(map(type, key)) == [int, int]


def _range_over(numbers: list[int]) -> range:
    return range(min(numbers), max(numbers) + 1)


def _symbols(cells: set[Any]) -> dict[Any, str]:
    """A character for each cell, or nothing if one character cannot tell the pieces apart."""
    pieces = {cell for cell in cells if cell not in BLANKS}
    if not all(isinstance(piece, str) or is_number(piece) or piece is True for piece in pieces):
        return {}

    # Beside X and O, a number is a free cell's own.
    if pieces & {"X", "O", "x", "o"}:
        pieces = {piece for piece in pieces if not str(piece).isdigit()}

    if pieces <= {1, -1} or pieces <= {1, 2}:
        symbols = {piece: "X" if piece == 1 else "O" for piece in pieces}
    else:
        symbols = {piece: _short_text(piece) for piece in pieces}

    are_distinct = len(set(symbols.values())) == len(symbols)
    # In a log, a slash ends a row.
    are_characters = all(len(symbol) == 1 and symbol != "/" for symbol in symbols.values())
    if are_distinct and are_characters:
        return dict.fromkeys(cells, EMPTY) | symbols
    return {}


def _short_text(piece: Any) -> str:
    return piece.strip()[:1] if isinstance(piece, str) else f"{float(piece):g}"
