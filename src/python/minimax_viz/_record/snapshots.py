"""Copying what a call is given and what it returns, since the program may change both later."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from types import CodeType, ModuleType
from typing import Any, NamedTuple

from .._boards import is_board
from .._values import ATOMS, MOST_PARTS, Opaque, Pairs, freeze, has_own, label, members
from .bytecode import parameters_of
from .calls import MISSING
from .names import BOARD_WORDS, words_of

MOST_FIELDS = 40
# An argument is looked into this deep, as far as `self.game.board`.
LEVELS_IN_ARGUMENT = 2
TAKES_TO_TELL_COUNTERS = 200

# A getter finds one value, given a frame's local variables.
Getter = Callable[[Any], Any]


class Field(NamedTuple):
    name: str
    # This is its value in the function's first call.
    value: Any
    get: Getter


class Camera:
    """Takes the same fields from every call of one function. The first call shows which."""

    def __init__(self, code: CodeType, variables: Any, scope: dict[str, Any]) -> None:
        parameters = []
        held: list[Field] = []
        for name in parameters_of(code):
            parts = list(_held(_local(variables, name), LEVELS_IN_ARGUMENT))
            held += parts
            # An object's board says more than its identity, which no two copies would share.
            is_object = isinstance(freeze(variables.get(name)), Opaque)
            if not (is_object and any(is_board(freeze(part.value)) for part in parts)):
                parameters.append(name)
        # A board may be no argument at all.
        for shared in _shared_variables(code, variables, scope):
            candidates = [shared, *_held(shared, levels=1)]
            held += [field for field in candidates if is_board(freeze(field.value))]

        held = held[:MOST_FIELDS]
        self.parameters = tuple(parameters)
        self.getters = [field.get for field in held]
        self.fields = self.parameters + tuple(field.name for field in held)
        # The fields that turn out only to count the calls, and are no longer taken.
        self.counters: set[str] = set()
        self._first_takes: list[tuple[Any, ...]] = []

    def take(self, variables: Any) -> tuple[Any, ...]:
        # This runs at every call, and a plain loop is quicker here than a comprehension.
        values = []
        for name in self.parameters:
            value = variables.get(name)
            values.append(value if type(value) in ATOMS else freeze(value))
        if not self.getters:
            return tuple(values)
        for get in self.getters:
            try:
                values.append(freeze(get(variables)))
            except Exception:
                # A leaf is often of another type than the root.
                values.append(MISSING)

        if len(self._first_takes) < TAKES_TO_TELL_COUNTERS:
            self._first_takes.append(tuple(values))
            if len(self._first_takes) == TAKES_TO_TELL_COUNTERS:
                self._drop_counters()
        return tuple(values)

    def _drop_counters(self) -> None:
        """A field such as `self.nodes` would keep any two calls from being alike."""
        columns = list(zip(*self._first_takes))[len(self.parameters) :]
        for place, column in enumerate(columns):
            if not all(type(value) is int for value in column):
                continue
            keeps_rising = list(column) == sorted(column) and len(set(column)) > len(column) / 4
            if keeps_rising:
                self.getters[place] = lambda _: None
                self.counters.add(self.fields[len(self.parameters) + place])


def _shared_variables(code: CodeType, variables: Any, scope: dict[str, Any]) -> list[Field]:
    """The enclosing functions' variables, and the globals that are used or named as boards."""
    shared = [_local(variables, name) for name in code.co_freevars]
    for name in list(scope):
        is_relevant = name in code.co_names or words_of(name) & BOARD_WORDS
        if is_relevant and name not in parameters_of(code):
            shared.append(_global(scope, name))
    return shared


def _local(first_variables: Any, name: str) -> Field:
    return Field(name, first_variables.get(name), lambda variables: variables[name])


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


class Outermost(Pairs):
    """An object that a root returns, which may be one of its moves."""

    identity: Opaque


def result_of(value: Any, *, is_outermost: bool) -> Any:
    """A named tuple or an object keeps its names, which may tell where the score is."""
    if type(value) in (tuple, list) or not (named := members(value)):
        return freeze(value, levels=3)
    pairs = ((name, freeze(part)) for name, part in named.items())
    if not is_outermost:
        return Pairs(pairs)
    result = Outermost(pairs)
    result.identity = freeze(value)
    return result
