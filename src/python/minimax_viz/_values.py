"""A program's values: copying them before they change, and writing them as text."""

from __future__ import annotations

from collections.abc import Hashable, Mapping
from decimal import Decimal
from enum import Enum
from numbers import Integral, Rational, Real
from typing import Any

# Values of these types cannot change, and so need no copy.
ATOMS = frozenset({int, float, str, bool, type(None), bytes})
# This holds a Go board. Anything larger is a table or a tree, too slow to copy at each call.
MOST_ITEMS = 400
LONGEST_LABEL = 24
# A dictionary with more keys than this is a table, and not a record of named things.
MOST_MEMBERS = 24
# A tuple this short may hold different things, as `(board, player)` does.
MOST_PARTS = 3
# The lengths of tic-tac-toe and of Connect Four, as one list.
FLAT_BOARDS = (9, 42)
# An object in a cell may keep its side under one of these.
SIDE_NAMES = ("colour", "color", "couleur", "player", "joueur", "owner", "side", "symbol", "mark")


class Pairs(tuple[tuple[Any, Any], ...]):
    """A dictionary's items, or an object's attributes."""


class Piece(str):
    """Stands for an object in a board's cell, by a text that tells its side."""

    __slots__ = ()


class Opaque:
    """Stands for a value that is not copied."""

    def __init__(self, value: object) -> None:
        # The value is kept so that its identity is not given to another.
        self.value = value

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Opaque) and other.value is self.value

    def __hash__(self) -> int:
        return id(self.value)


def freeze(value: Any, levels: int = 2) -> Any:
    """A hashable copy, down to this many levels of containers."""
    kind = type(value)
    if kind in ATOMS:
        return value
    # A flat board is by far the commonest thing to copy.
    if kind is list and levels and len(value) <= MOST_ITEMS and ATOMS.issuperset(map(type, value)):
        return tuple(value)

    if isinstance(value, (list, tuple, bytearray, dict)):
        if levels == 0 or len(value) > MOST_ITEMS:
            return Opaque(value)
        if isinstance(value, dict):
            return Pairs((freeze(key, 1), freeze(item, levels - 1)) for key, item in value.items())
        if ATOMS.issuperset(map(type, value)):
            return tuple(value)
        items = tuple([freeze(item, levels - 1) for item in value])
        may_be_cells = len(items) in FLAT_BOARDS or (levels == 1 and len(items) > 2)
        return tuple(map(_as_cell, items)) if may_be_cells and Opaque in map(type, items) else items

    if isinstance(value, Enum):
        return value.value if isinstance(value, int) else value.name
    # NumPy's arrays and numbers turn themselves into Python's.
    if hasattr(kind, "tolist") and getattr(value, "size", 0) <= MOST_ITEMS:
        return freeze(value.tolist(), levels)
    return value if isinstance(value, (Real, Decimal, str)) else Opaque(value)


def _as_cell(frozen: Any) -> Any:
    """An object that has a side, or that prints as something short, is a piece."""
    if type(frozen) is not Opaque or isinstance(frozen.value, (list, tuple, dict)):
        return frozen
    held = members(frozen.value)
    for name in SIDE_NAMES:
        if name in held:
            side = freeze(held[name], levels=1)
            return side if side is None or type(side) is int else Piece(side)
    if has_own(frozen.value, "__str__", "__repr__") and len(held) <= 1:
        return Piece(frozen.value)
    return frozen


def members(value: Any) -> dict[str, Any]:
    """What an object, a named tuple or a record-like dictionary holds. No property is run."""
    if isinstance(value, dict):
        is_record = len(value) <= MOST_MEMBERS and all(isinstance(key, str) for key in value)
        return value if is_record else {}
    if isinstance(value, Enum) or callable(value):
        return {}

    declared = getattr(type(value), "_fields", None) or getattr(type(value), "__slots__", ())
    held = {name: getattr(value, name, None) for name in declared}
    held.update(getattr(value, "__dict__", {}))
    return held


def has_own(value: object, *methods: str) -> bool:
    """Whether its class defines one of these, and does not just inherit it from `object`."""
    return any(getattr(type(value), method) is not getattr(object, method) for method in methods)


def identity_of(state: Any) -> Hashable:
    """What is equal for two states that are one position, even if they cannot be hashed."""
    if isinstance(state, (list, tuple, bytearray)):
        return tuple(map(identity_of, state))
    if isinstance(state, Mapping):
        return frozenset((key, identity_of(value)) for key, value in state.items())
    if isinstance(state, set):
        return frozenset(state)
    if hasattr(state, "tolist"):
        return identity_of(state.tolist())
    has_own_equality = isinstance(state, Hashable) and has_own(state, "__eq__")
    held = {} if has_own_equality else members(state)
    identity: Hashable = identity_of(held) if held else state
    return identity


def is_number(value: object) -> bool:
    # This common case is much quicker to test than `Real`.
    if type(value) in (int, float):
        return True
    return isinstance(value, (Real, Decimal)) and not isinstance(value, bool)


def number_text(value: Any) -> str:
    """Writes a number as the command reads it."""
    if type(value) in (int, float):
        return repr(value)
    if isinstance(value, Integral):
        return str(int(value))
    return str(value) if isinstance(value, (Rational, Decimal)) else repr(float(value))


def label(frozen: Any) -> str | None:
    """A short text for a node or an edge, if there is one."""
    if isinstance(frozen, tuple) and not isinstance(frozen, Pairs):
        text = _joined_labels(frozen)
    elif isinstance(frozen, (str, bool)) or is_number(frozen):
        text = str(frozen).strip()
    else:
        return None
    return text if 0 < len(text) <= LONGEST_LABEL else None


def _joined_labels(items: tuple[Any, ...]) -> str:
    """Writes `1,(2,3)`, or nothing if an item has no label."""
    parts = []
    for item in items:
        part = label(item)
        if part is None:
            return ""
        parts.append(f"({part})" if isinstance(item, tuple) else part)
    return ",".join(parts)
