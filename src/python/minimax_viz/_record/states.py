"""Choosing what stands in a node and on an edge: a board or a name, and a move."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from .._boards import EMPTY, Boards, Change, Rows, changes
from .._values import Opaque, label
from .calls import MISSING, Call, Table
from .names import BOARD_WORDS, DEPTH_WORDS, words_of

NAME_WORDS = {"name", "label", "id", "nom"}
STATE_WORDS = BOARD_WORDS | {"node", "position", "pos", "noeud", "etat", "état", "tree"}


@dataclass
class States:
    table: Table
    field: str | None
    # This is empty unless the states are boards.
    boards: dict[Any, Rows]

    def of(self, call: Call) -> Any:
        return self.table.columns[self.field][call.index] if self.field else MISSING

    def changes(self, before: Call, after: Call) -> list[Change]:
        return changes(self.boards.get(self.of(before), ()), self.boards.get(self.of(after), ()))

    @cached_property
    def places_pieces(self) -> bool:
        """Whether a move fills one empty cell.

        Only first moves count, since the program may forget to undo them.
        """
        first_moves = [
            self.changes(call, call.children[0])
            for call in self.table.parents
            if self.of(call.children[0]) in self.boards
        ]
        if not first_moves:
            return False
        return all(len(changed) == 1 and changed[0].old == EMPTY for changed in first_moves)


def read_states(table: Table, asked: str | None, taken: Collection[str | None]) -> States:
    """`taken` are the fields that have another role."""
    if asked:
        fields = [table.asked_for("state", asked)]
    else:
        fields = [name for name in table.columns if name not in taken]
    values = {name: table.distinct(name) for name in fields}

    # What never changes is a table of weights or of lines, unless there was no call to change it.
    changing = [name for name in fields if asked or len(values[name]) > 1]
    may_be_boards = list(changing)
    if len(table.calls) == 1:
        may_be_boards += [name for name in fields if words_of(name) & BOARD_WORDS]
    for name in may_be_boards:
        boards = Boards(values[name])
        if boards.rows:
            return _board_states(table, name, boards)

    candidates = [name for name in changing if asked or not words_of(name) & DEPTH_WORDS]
    field = max(candidates, key=lambda name: _rank(name, values[name]), default=None)
    if field and all(map(label, values[field])):
        table.assumed.append(table.words.name_is.format(field=field))
    else:
        table.assumed.append(table.words.no_state)
    return States(table, field, {})


def _board_states(table: Table, field: str, boards: Boards) -> States:
    renamed = sorted(boards.renamed.items(), key=repr)
    told = "".join(f", {cell!r} → {symbol}" for cell, symbol in renamed)
    table.assumed.append(table.words.board_is.format(field=field, renamed=told))

    states = States(table, field, boards.rows)
    last_moves = (states.changes(call, call.children[-1]) for call in table.parents)
    if states.places_pieces and any(len(changed) > 1 for changed in last_moves):
        table.assumed.append(table.words.board_not_put_back)
    return states


def _rank(name: str, values: set[Any]) -> tuple[bool, ...]:
    """The signs that a field is the state, from the strongest to the weakest."""
    is_short = all(map(label, values))
    is_a_name = is_short and bool(words_of(name) & NAME_WORDS)
    is_a_state = bool(words_of(name) & STATE_WORDS)
    is_parameter = "." not in name
    return is_a_name, is_a_state, is_short, is_parameter


def names(states: States) -> dict[Any, str]:
    """Each state's name, if all have one. In a tree of nested lists, only some would."""
    if not states.field:
        return {}
    labels = {}
    for state in states.table.distinct(states.field):
        text = label(state)
        if text is None:
            return {}
        labels[state] = text
    return labels


def move_label(move: tuple[Any, ...], state: Any) -> str | None:
    """The variables of the loop that made a call, except for the child itself."""
    parts = tuple(part for part in move if part != state and not isinstance(part, Opaque))
    return label(parts[0] if len(parts) == 1 else parts)
