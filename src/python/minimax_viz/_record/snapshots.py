"""Copying what a call is given and what it returns, since the program may change both later."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from types import FrameType, ModuleType
from typing import Any

from .._boards import Boards
from .._values import ATOMS, Opaque, Pairs, freeze, has_own, label, members
from .calls import MISSING, words_of

BOARD_WORDS = {"board", "grid", "state", "cells", "plateau", "grille", "game"}
MOST_FIELDS = 40

Getter = Callable[[Any], Any]


class Camera:
    """Takes the same fields from every call of one function. Its first call shows which there are."""

    def __init__(self, frame: FrameType) -> None:
        code, variables = frame.f_code, frame.f_locals
        self.parameters = code.co_varnames[: code.co_argcount + code.co_kwonlyargcount]
        held = [
            field
            for name in self.parameters
            for field in _held(name, variables.get(name), _item(name), 2)
        ]
        # A board may be no argument at all.
        shared = [(name, variables.get(name), _item(name)) for name in code.co_freevars]
        scope = frame.f_globals
        names = [name for name in scope if name in code.co_names or words_of(name) & BOARD_WORDS]
        shared += [
            (name, scope[name], _global(scope, name))
            for name in names
            if name not in self.parameters
        ]
        for name, value, get in shared:
            fields = [(name, value, get), *_held(name, value, get, 1)]
            held += [field for field in fields if Boards([freeze(field[1])]).rows]
        self.getters = [get for _, _, get in held[:MOST_FIELDS]]
        self.fields = self.parameters + tuple(name for name, _, _ in held[:MOST_FIELDS])

    def take(self, frame: FrameType) -> tuple[Any, ...]:
        variables = frame.f_locals
        values = [
            value if type(value) in ATOMS else freeze(value)
            for value in map(variables.get, self.parameters)
        ]
        for get in self.getters:
            try:
                values.append(freeze(get(variables)))
            except Exception:
                # A leaf is often of another type than the root.
                values.append(MISSING)
        return tuple(values)


def _item(key: str | int, of: Getter = lambda variables: variables) -> Getter:
    return lambda variables: of(variables)[key]


def _attribute(name: str, of: Getter) -> Getter:
    return lambda variables: getattr(of(variables), name)


def _global(scope: dict[str, Any], name: str) -> Getter:
    return lambda _: scope[name]


def _held(path: str, value: Any, get: Getter, levels: int) -> Iterator[tuple[str, Any, Getter]]:
    """The small things inside an argument, each with its name and the way to it."""
    if levels == 0 or isinstance(value, ModuleType):
        return
    parts = [
        (f"{path}.{name}", part, (_item if isinstance(value, dict) else _attribute)(name, get))
        for name, part in members(value).items()
        if not name.startswith("__")
    ]
    if type(value) in (tuple, list) and len(value) <= 3 and len(set(map(type, value))) > 1:
        parts = [(f"{path}.{place}", part, _item(place, get)) for place, part in enumerate(value)]
    for name, part, getter in parts:
        if not isinstance(freeze(part), Opaque):
            yield name, part, getter
        yield from _held(name, part, getter, levels - 1)
    if isinstance(freeze(value), Opaque) and has_own(value, "__str__") and not callable(value):
        try:
            text = str(value)
        except Exception:
            return
        if label(text) or Boards([text]).rows:
            yield f"str({path})", text, lambda variables: str(get(variables))


def result_of(value: Any) -> Any:
    """A named tuple or an object keeps its names, which may tell where the score is."""
    if type(value) not in (tuple, list) and (named := members(value)):
        return Pairs((name, freeze(part, 1)) for name, part in named.items())
    return freeze(value)
