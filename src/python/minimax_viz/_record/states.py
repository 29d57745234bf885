"""Choosing what stands in a node and on an edge: a board or a name, and a move."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property
from typing import Any

from .._boards import EMPTY, Boards, Change, Rows, changes
from .._values import Opaque, label
from . import remarks
from .calls import MISSING, Call, Table
from .names import BOARD_WORDS, DEPTH_WORDS, PLAYER_WORDS, names_a_side, words_of

NAME_WORDS = {"name", "label", "id", "nom"}
STATE_WORDS = BOARD_WORDS | {"node", "position", "pos", "noeud", "etat", "état", "tree"}
# A search that counts down stops at one of these.
LAST_DEPTHS = (-1, 0, 1)


@dataclass
class States:
    table: Table
    field: str | None
    # This is None unless the states are boards.
    reader: Boards | None = None

    @cached_property
    def boards(self) -> dict[Any, Rows]:
        return self.reader.rows if self.reader and not self.come_early else {}

    def of(self, call: Call) -> Any:
        return self.table.columns[self.field][call.index] if self.field else MISSING

    def board_of(self, state: Any) -> Rows | None:
        """The board of a state that no call may have had."""
        return self.reader.read(state) if self.reader and self.boards else None

    def changes(self, before: Call, after: Call) -> list[Change]:
        return changes(self.boards.get(self.of(before), ()), self.boards.get(self.of(after), ()))

    @cached_property
    def come_early(self) -> bool:
        """Whether a call gets the state before its move, so that siblings all have the same."""
        families = [call for call in self.table.parents if len(call.children) > 1]
        if not self.field or not families:
            return False
        if any(len(set(map(self.of, call.children))) > 1 for call in families):
            return False
        return any(self.of(call) != self.of(call.children[0]) for call in families)

    @cached_property
    def places_pieces(self) -> bool:
        """Whether a move mostly fills one empty cell.

        Only first moves count, since the program may forget to undo them. With no recursion to go
        by, a board is taken to be of that kind.
        """
        first_moves = [self.changes(call, call.children[0]) for call in self.table.parents]
        placings = sum(len(changed) == 1 and changed[0].old == EMPTY for changed in first_moves)
        return bool(self.boards) and 2 * placings >= len(first_moves)


def read_states(table: Table, asked: str | None) -> States:
    if asked:
        fields = [table.asked_for("state", asked.split(",")[0].strip())]
        fields += [name for name in table.columns if name.startswith(f"{fields[0]}.")]
    else:
        fields = [name for name in table.columns if name not in table.taken]
    values = {name: table.distinct(name) for name in fields}

    # What never changes is a table of weights or of lines, unless it is named as a board.
    changing = [name for name in fields if asked or len(values[name]) > 1]
    unchanging = [name for name in fields if words_of(name) & BOARD_WORDS]
    for name in sorted(changing, key=lambda name: -len(values[name])) + unchanging:
        column = table.columns[name]
        first_moves = [(column[c.index], column[c.children[0].index]) for c in table.parents]
        boards = Boards(values[name], first_moves)
        if boards.rows:
            return _board_states(table, name, boards)

    candidates = [name for name in changing if asked or not _has_other_role(name, values[name])]
    field = max(candidates, key=lambda name: _rank(name, values[name]), default=None)
    states = States(table, field)
    if names(states):
        table.remarks.assumed.append(remarks.NAME_IS.format(field=field))
    return states


def _has_other_role(name: str, values: set[Any]) -> bool:
    is_player = len(values) == 2 and (words_of(name) & PLAYER_WORDS or values <= {True, False})
    return bool(is_player or names_a_side(name) or words_of(name) & DEPTH_WORDS)


def _board_states(table: Table, field: str, boards: Boards) -> States:
    states = States(table, field, boards)
    if states.come_early:
        table.remarks.unchecked.append(remarks.BOARDS_COME_EARLY)
        return states
    renamed = sorted(boards.renamed.items(), key=repr)
    told = "".join(f", {cell!r} → {symbol}" for cell, symbol in renamed)
    table.remarks.assumed.append(remarks.BOARD_IS.format(field=field, renamed=told))
    return states


def _rank(name: str, values: set[Any]) -> tuple[bool, ...]:
    """The signs that a field is the state, from the strongest to the weakest."""
    is_short = all(map(label, values))
    is_a_name = is_short and bool(words_of(name) & NAME_WORDS)
    is_a_state = bool(words_of(name) & STATE_WORDS)
    is_parameter = "." not in name
    return is_a_name, is_a_state, is_short, is_parameter


def names(states: States) -> dict[Any, str]:
    """Each state's name, if all have one. A tree of nested lists has none."""
    if not states.field or states.reader or states.come_early:
        return {}
    values = states.table.distinct(states.field)
    if len({isinstance(state, tuple) for state in values}) > 1:
        return {}
    labels = {}
    for state in values:
        text = label(state)
        if text is None:
            return {}
        labels[state] = text
    return labels


def move_label(move: tuple[Any, ...], state: Any) -> str | None:
    """The variables of the loop that made a call, except for the child itself."""
    parts = tuple(p for p in move if p != state and p is not None and not isinstance(p, Opaque))
    return label(parts[0] if len(parts) == 1 else parts)


def depth_fields(table: Table) -> dict[str, int]:
    """The fields that change by the same step from each call to its children, with that step."""
    found = {}
    for name, column in table.columns.items():
        if not all(type(value) in (int, float) for value in table.distinct(name)):
            continue
        pairs = [(column[parent], column[child]) for parent, child in table.edges]
        steps = {after - before for before, after in pairs if MISSING not in (before, after)}
        # Two functions may share a level, and only one of them count it.
        steps -= {0}
        if len(steps) == 1 or (not table.edges and words_of(name) & DEPTH_WORDS):
            found[name] = next(iter(steps), -1)
    return found


def counts_depth(table: Table) -> bool:
    """Whether the program can stop at a depth: it counts up, or else down to 0."""
    for name, step in depth_fields(table).items():
        if step > 0 or min(table.distinct(name)) in LAST_DEPTHS:
            return True
    return False
