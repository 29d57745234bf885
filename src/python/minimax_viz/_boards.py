"""Telling which states are grids, and writing them with one character for each cell."""

from __future__ import annotations

import re
from collections.abc import Iterable
from itertools import chain
from typing import Any

from ._values import Pairs, is_number

Grid = tuple[tuple[Any, ...], ...]

EMPTY = "."
BLANKS = (None, 0, "", " ", ".", "-", "_", "·")
LONGEST_SIDE = 32
# A flat board's columns, by its number of cells: squares, and Connect Four.
COLUMNS = {side * side: side for side in range(3, 20)} | {42: 7}


class Boards:
    """The boards of one search. `rows` has the states that are grids, and is empty unless all are of one size."""

    def __init__(self, states: Iterable[Any]) -> None:
        self.rows: dict[Any, tuple[str, ...]] = {}
        self.renamed: dict[Any, str] = {}
        grids = _grids(list(dict.fromkeys(states)))
        cells = set(chain.from_iterable(chain.from_iterable(grids.values())))
        symbols = _symbols(cells)
        if symbols:
            self.rows = {
                state: tuple("".join(map(symbols.__getitem__, row)) for row in grid)
                for state, grid in grids.items()
            }
            self.renamed = {
                cell: symbol for cell, symbol in symbols.items() if symbol not in (EMPTY, str(cell))
            }


def changes(before: tuple[str, ...], after: tuple[str, ...]) -> list[tuple[str, str]]:
    """Each cell that differs, as it was and as it is."""
    return [pair for pair in zip("".join(before), "".join(after)) if pair[0] != pair[1]]


def _grids(states: list[Any]) -> dict[Any, Grid]:
    if all(isinstance(state, Pairs) for state in states):
        return _keyed(states)
    # Books number the cells from 1, and leave the first item unused.
    is_padded = all(
        isinstance(state, tuple) and len(state) == 10 and state[0] == states[0][0]
        for state in states
    )
    grids: dict[Any, Grid] = {}
    for state in states:
        grid = _grid(state[1:] if is_padded and not isinstance(state[0], tuple) else state)
        first = next(iter(grids.values()), grid)
        if not grid or (len(grid), len(grid[0])) != (len(first), len(first[0])):
            return {}
        grids[state] = grid
    return grids


def _grid(state: Any) -> Grid:
    if isinstance(state, str):
        lines = [
            line
            for line in re.split(r"[\n/]", state)
            if line and not re.fullmatch(r"[-+=]*[+=][-+=]*", line)
        ]
        if any("|" in line for line in lines):
            lines = [line for line in lines if "|" in line]
        state = tuple(map(_cells, lines)) if len(lines) > 1 else tuple(state)
    if not isinstance(state, tuple) or isinstance(state, Pairs) or len(state) < 2:
        return ()
    is_rows = all(isinstance(row, tuple) for row in state)
    if (
        not is_rows
        and len(state) in COLUMNS
        and not all(isinstance(row, str) and len(row) == len(state) for row in state)
    ):
        columns = COLUMNS[len(state)]
        return tuple(state[start : start + columns] for start in range(0, len(state), columns))
    if not (is_rows or all(isinstance(row, str) for row in state)):
        return ()
    widths = set(map(len, state))
    fits = len(widths) == 1 and 2 <= min(widths) <= LONGEST_SIDE and len(state) <= LONGEST_SIDE
    return tuple(map(tuple, state)) if fits else ()


def _cells(line: str) -> tuple[str, ...]:
    """One row of text: `X.O`, `X . O` or `X | . | O`."""
    if "|" in line:
        cells = line[1:-1] if line.startswith("|") and line.endswith("|") else line
        return tuple(cell.strip() for cell in cells.split("|"))
    return tuple(line.split() if re.fullmatch(r"\S( \S){2,} ?", line) else line)


def _keyed(states: list[Pairs]) -> dict[Any, Grid]:
    """Dictionaries by cell number, or by row and column. The empty cells may be missing."""
    keys = {key for state in states for key, _ in state}
    if len(keys) in COLUMNS and all(type(key) is int for key in keys):
        return {state: _grid(tuple(map(dict(state).get, sorted(keys)))) for state in states}
    if not keys or not all(
        isinstance(key, tuple) and list(map(type, key)) == [int, int] for key in keys
    ):
        return {}
    rows, columns = (range(min(axis), max(axis) + 1) for axis in zip(*keys))
    if max(len(rows), len(columns)) > LONGEST_SIDE:
        return {}
    cells = {state: dict(state) for state in states}
    return {
        state: tuple(tuple(cells[state].get((row, column)) for column in columns) for row in rows)
        for state in states
    }


def _symbols(cells: set[Any]) -> dict[Any, str]:
    """Empty if one character cannot tell the pieces apart."""
    pieces = {cell for cell in cells if cell not in BLANKS}
    if not all(isinstance(piece, str) or is_number(piece) or piece is True for piece in pieces):
        return {}
    # Beside X and O, a number is a free cell's own.
    if pieces & {"X", "O", "x", "o"}:
        pieces = {piece for piece in pieces if not str(piece).isdigit()}
    if pieces <= {1, -1} or pieces <= {1, 2}:
        symbols = {piece: "X" if piece == 1 else "O" for piece in pieces}
    else:
        symbols = {
            piece: piece.strip()[:1] if isinstance(piece, str) else f"{float(piece):g}"
            for piece in pieces
        }
    is_clear = len(set(symbols.values())) == len(symbols) and all(
        len(s) == 1 and s != "/" for s in symbols.values()
    )
    return dict.fromkeys(cells, EMPTY) | symbols if is_clear else {}
