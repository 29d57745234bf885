"""Telling which states are grids, and writing them with one character for each cell."""

from __future__ import annotations

import re
from collections.abc import Iterable
from itertools import chain, islice
from typing import Any, NamedTuple

from ._values import Pairs, Piece, is_number

Grid = tuple[tuple[Any, ...], ...]
# A board as it is drawn, with a text for each row.
Rows = tuple[str, ...]

EMPTY = "."
# What programs put in an empty cell.
BLANKS = (None, 0, "", " ", ".", "-", "_", "·")
# The pairs of numbers that are drawn as X, which is 1, and O.
NUMBERED_SIDES = ({1, -1}, {1, 2}, {1, 0})
# A cell is empty, or holds either side's piece.
KINDS_OF_CELL = 3
SHORTEST_SIDE = 2
LONGEST_SIDE = 32
# Connect Four may be kept as a stack of discs for each column.
STACKS = 7
STACK_HEIGHT = 6
# One more state is read together with so many of the others, which show the board's extent.
MODELS = 20
# A flat board's columns, by its number of cells: squares up to Go's, and Connect Four.
COLUMNS = {side * side: side for side in range(3, 20)} | {42: 7}
# Books number tic-tac-toe's nine cells from 1, and leave the first item unused.
PADDED_LENGTH = 10
# A line such as `--+--+--`, between two rows.
RULED_LINE = re.compile(r"[-+=]*[+=][-+=]*")
# A row such as `X . O`.
SPACED_ROW = re.compile(r"\S( \S){2,} ?")


class Boards:
    """The boards of one search. There are none unless all its states are grids of one size.

    `moves` are pairs of states, before a move and after it. They show what an empty cell holds.
    """

    def __init__(self, states: Iterable[Any], moves: Iterable[tuple[Any, Any]] = ()) -> None:
        self.rows: dict[Any, Rows] = {}
        # The pieces that are not drawn as the program writes them, with their symbols.
        self.renamed: dict[Any, str] = {}

        grids = _grids(list(dict.fromkeys(states)))
        every_row = chain.from_iterable(grids.values())
        cells = dict.fromkeys(chain.from_iterable(every_row))
        pairs = [(grids[one], grids[other]) for one, other in moves if {one, other} <= grids.keys()]
        self._symbols = _symbols(list(cells), _placed_pieces(pairs))
        if not self._symbols:
            return

        for state, grid in grids.items():
            self.rows[state] = self._drawn(grid)
        for cell, symbol in self._symbols.items():
            if symbol not in (EMPTY, str(cell)):
                self.renamed[cell] = symbol

    def read(self, state: Any) -> Rows | None:
        """The board of one more state, if it is like the others."""
        if state in self.rows:
            return self.rows[state]
        grid = _grids([state, *islice(self.rows, MODELS)]).get(state)
        if not grid or any(_is_unknown_piece(cell, self._symbols) for cell in chain(*grid)):
            return None
        rows = self._drawn(grid)
        model = next(iter(self.rows.values()))
        return rows if list(map(len, rows)) == list(map(len, model)) else None

    def _drawn(self, grid: Grid) -> Rows:
        return tuple("".join([self._symbols.get(cell, EMPTY) for cell in row]) for row in grid)


def _is_unknown_piece(cell: Any, symbols: dict[Any, str]) -> bool:
    """A free cell's own number may be on no other board."""
    return cell not in symbols and cell not in BLANKS and not str(cell).isdigit()


def is_board(state: Any) -> bool:
    """Whether one state could be a board, whatever its pieces are called."""
    grid = _grids([state]).get(state, ())
    cells = set(chain(*grid))
    has_two_sides = 0 < len(cells) <= KINDS_OF_CELL and all(map(_is_cell, cells))
    return has_two_sides or bool(Boards([state]).rows)


def _is_cell(cell: Any) -> bool:
    return cell is None or isinstance(cell, (str, int, float))


class Change(NamedTuple):
    """A cell's symbol on two boards."""

    old: str
    new: str


def changes(before: Rows, after: Rows) -> list[Change]:
    cells = zip("".join(before), "".join(after))
    return [Change(old, new) for old, new in cells if old != new]


def changed_cells(before: Rows, after: Rows) -> list[int]:
    """Their numbers, row by row from 0."""
    cells = enumerate(zip("".join(before), "".join(after)))
    return [number for number, (old, new) in cells if old != new]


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
        heights = set(map(len, state))
        if len(state) == STACKS and max(heights) <= STACK_HEIGHT:
            return tuple(stack + (None,) * (STACK_HEIGHT - len(stack)) for stack in state)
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


def _placed_pieces(moves: list[tuple[Grid, Grid]]) -> dict[Any, Any]:
    """Each piece that some move puts in a cell, with what the cell held before."""
    placed: dict[Any, Any] = {}
    for before, after in moves:
        cells = zip(chain(*before), chain(*after))
        changed = [(old, new) for old, new in cells if old != new]
        if len(changed) == 1:
            old, new = changed[0]
            placed.setdefault(new, old)
    return placed


def _pieces(cells: list[Any], placed: dict[Any, Any]) -> list[Any]:
    """0 and False are pieces where something else marks the empty cells."""
    covered = set(placed.values()) - set(placed)
    blanks = {cell for cell in cells if cell in BLANKS} | covered
    zero_is_piece = len(blanks) > 1 and 0 not in covered and len(set(cells) - blanks) < 2
    if zero_is_piece and (covered or None in blanks):
        blanks.discard(0)
    pieces = [cell for cell in cells if cell not in blanks]

    # Beside X and O, a number is a free cell's own.
    if set(pieces) & {"X", "O", "x", "o"}:
        return [piece for piece in pieces if not str(piece).isdigit() or piece in placed]
    return pieces


def _symbols(cells: list[Any], placed: dict[Any, Any]) -> dict[Any, str]:
    """A character for each cell, or nothing if one character cannot tell the pieces apart."""
    # In a game of counts, such as mancala, a move also changes a cell that is not empty.
    pieces = _pieces(cells, placed if len(placed) <= 2 else {})
    if not all(isinstance(piece, (str, bool)) or is_number(piece) for piece in pieces):
        return {}

    symbols = {piece: _short_text(piece) for piece in pieces}
    if any(set(pieces) <= pair for pair in NUMBERED_SIDES):
        symbols = {piece: "X" if piece == 1 else "O" for piece in pieces}
    elif len(pieces) <= 2 and placed and not _can_be_drawn(symbols):
        symbols = dict(zip(sorted(pieces, key=str), "XO"))
    return dict.fromkeys(cells, EMPTY) | symbols if _can_be_drawn(symbols) else {}


def _can_be_drawn(symbols: dict[Any, str]) -> bool:
    are_distinct = len(set(symbols.values())) == len(symbols)
    are_characters = all(len(symbol) == 1 and symbol not in "/." for symbol in symbols.values())
    return are_distinct and are_characters


def _short_text(piece: Any) -> str:
    if isinstance(piece, Piece):
        return piece if len(piece) == 1 else ""
    return piece.strip()[:1] if isinstance(piece, str) else f"{float(piece):g}"
