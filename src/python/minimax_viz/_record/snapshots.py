"""Copying what a call is given and what it returns, since the program may change both later."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from types import FrameType, ModuleType
from typing import Any, NamedTuple

from .._boards import is_board
from .._values import ATOMS, MOST_PARTS, Opaque, Pairs, freeze, has_own, label, members
from .calls import MISSING
from .names import BOARD_WORDS, words_of

MOST_FIELDS = 40
# An argument is looked into this deep, as far as `self.game.board`.
LEVELS_IN_ARGUMENT = 2

# A getter finds one value, given a frame's local variables.
Getter = Callable[[Any], Any]


class Field(NamedTuple):
    name: str
    # This is its value in the function's first call.
    value: Any
    get: Getter


class Camera:
    """Takes the same fields from every call of one function. The first call shows which."""

    def __init__(self, frame: FrameType) -> None:
        code = frame.f_code
        self.parameters = code.co_varnames[: code.co_argcount + code.co_kwonlyargcount]

        held: list[Field] = []
        for name in self.parameters:
            held += _held(_local(frame, name), LEVELS_IN_ARGUMENT)
        # A board may be no argument at all.
        for shared in self._shared_variables(frame):
            candidates = [shared, *_held(shared, levels=1)]
            held += [field for field in candidates if is_board(freeze(field.value))]

        held = held[:MOST_FIELDS]
        self.getters = [field.get for field in held]
        self.fields = self.parameters + tuple(field.name for field in held)

    def _shared_variables(self, frame: FrameType) -> list[Field]:
        """The enclosing functions' variables, and the globals that are used or named as boards."""
        code = frame.f_code
        shared = [_local(frame, name) for name in code.co_freevars]
        for name in frame.f_globals:
            is_relevant = name in code.co_names or words_of(name) & BOARD_WORDS
            if is_relevant and name not in self.parameters:
                shared.append(_global(frame.f_globals, name))
        return shared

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


def _local(frame: FrameType, name: str) -> Field:
    return Field(name, frame.f_locals.get(name), lambda variables: variables[name])


def _global(scope: dict[str, Any], name: str) -> Field:
    return Field(name, scope[name], lambda _: scope[name])


def _item(whole: Field, key: str | int, value: Any) -> Field:
    get_whole = whole.get
    return Field(f"{whole.name}.{key}", value, lambda variables: get_whole(variables)[key])


def _attribute(whole: Field, name: str, value: Any) -> Field:
    get_whole = whole.get
    return Field(
        f"{whole.name}.{name}", value, lambda variables: getattr(get_whole(variables), name)
    )


def _held(whole: Field, levels: int) -> Iterator[Field]:
    """The things inside a field that are small enough to copy, and the text that it prints as."""
    if levels == 0 or isinstance(whole.value, ModuleType):
        return
    for part in _parts(whole):
        if not isinstance(freeze(part.value), Opaque):
            yield part
        yield from _held(part, levels - 1)

    text = _own_text(whole.value)
    if text is not None and (label(text) or is_board(text)):
        yield Field(f"str({whole.name})", text, lambda variables: str(whole.get(variables)))


def _parts(whole: Field) -> list[Field]:
    value = whole.value
    is_short_sequence = type(value) in (tuple, list) and len(value) <= MOST_PARTS
    if is_short_sequence and len(set(map(type, value))) > 1:
        return [_item(whole, index, part) for index, part in enumerate(value)]

    field_of = _item if isinstance(value, dict) else _attribute
    named = members(value).items()
    return [field_of(whole, name, part) for name, part in named if not name.startswith("__")]


def _own_text(value: Any) -> str | None:
    """What an object that cannot be copied prints as, if its class says."""
    if not isinstance(freeze(value), Opaque) or not has_own(value, "__str__") or callable(value):
        return None
    try:
        return str(value)
    except Exception:
        return None


def result_of(value: Any) -> Any:
    """A named tuple or an object keeps its names, which may tell where the score is."""
    if type(value) not in (tuple, list) and (named := members(value)):
        return Pairs((name, freeze(part, 1)) for name, part in named.items())
    return freeze(value)
