"""Choosing what stands in a node and on an edge: a board or a name, and a move."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from .._boards import EMPTY, Boards, changes
from .._values import Opaque, label
from .calls import MISSING, Call, Table, words_of
from .players import DEPTH_WORDS
from .snapshots import BOARD_WORDS

NAME_WORDS = {"name", "label", "id", "nom"}
STATE_WORDS = BOARD_WORDS | {"node", "position", "pos", "noeud", "etat", "état", "tree"}


@dataclass
class States:
    table: Table
    field: str | None
    # Empty unless the states are boards.
    boards: dict[Any, tuple[str, ...]]

    def of(self, call: Call) -> Any:
        return self.table.columns[self.field][call.index] if self.field else MISSING

    def changes(self, before: Call, after: Call) -> list[tuple[str, str]]:
        return changes(self.boards.get(self.of(before), ()), self.boards.get(self.of(after), ()))

    @cached_property
    def places_pieces(self) -> bool:
        """Whether a move fills one empty cell. Only first moves count, since the program may forget to undo them."""
        firsts = [
            self.changes(call, call.children[0])
            for call in self.table.parents
            if self.of(call.children[0]) in self.boards
        ]
        return bool(firsts) and all(
            len(changed) == 1 and changed[0][0] == EMPTY for changed in firsts
        )


def read_states(table: Table, asked: str | None, taken: Collection[str | None]) -> States:
    """`taken` are the fields that have another role."""
    words = table.words
    fields = (
        [table.asked_for("state", asked)]
        if asked
        else [name for name in table.columns if name not in taken]
    )
    values = {name: table.distinct(name) for name in fields}
    # What never changes is a table of weights or of lines, unless it has a board's name.
    changing = [name for name in fields if len(values[name]) > 1 or asked]
    for name in changing + [name for name in fields if words_of(name) & BOARD_WORDS]:
        boards = Boards(values[name])
        if boards.rows and (name in changing or len(table.calls) == 1):
            renamed = "".join(
                f", {cell!r} → {symbol}"
                for cell, symbol in sorted(boards.renamed.items(), key=repr)
            )
            table.assumed.append(words.board_is.format(field=name, renamed=renamed))
            states = States(table, name, boards.rows)
            if states.places_pieces and any(
                len(states.changes(call, call.children[-1])) > 1 for call in table.parents
            ):
                table.assumed.append(words.board_not_put_back)
            return states

    def rank(name: str) -> tuple[bool, ...]:
        own, is_short = words_of(name), all(label(value) for value in values[name])
        return (
            is_short and bool(own & NAME_WORDS),
            bool(own & STATE_WORDS),
            is_short,
            "." not in name,
        )

    candidates = [name for name in changing if asked or not words_of(name) & DEPTH_WORDS]
    field = max(candidates, key=rank, default=None)
    if field and all(label(value) for value in values[field]):
        table.assumed.append(words.name_is.format(field=field))
    else:
        table.assumed.append(words.no_state)
    return States(table, field, {})


def names(states: States) -> dict[Any, str]:
    """Each state's name, if all have one. In a tree of nested lists, only some would."""
    labels = (
        {state: label(state) for state in states.table.distinct(states.field)}
        if states.field
        else {}
    )
    return {state: text for state, text in labels.items() if text} if all(labels.values()) else {}


def move_label(move: tuple[Any, ...], state: Any) -> str | None:
    """The variables of the loop that made a call, except for the child itself."""
    parts = tuple(part for part in move if part != state and not isinstance(part, Opaque))
    return label(parts[0] if len(parts) == 1 else parts)
