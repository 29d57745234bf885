"""What a recording holds."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from .._words import Error, Words

# The result of a call that raised, or that was running when the recording stopped.
UNFINISHED: Any = object()
# The value of a field that a call's function does not have.
MISSING: Any = object()
# So many calls are enough to tell how a program is written.
SAMPLE = 2000


@dataclass(eq=False)
class Function:
    name: str
    # The parameters, and what they hold: `depth`, `state.board`.
    fields: tuple[str, ...]
    # False for one that is recorded only because the recursion goes through it.
    is_named: bool
    # Whether its code has `-f(…)`.
    negates_a_call: bool = False


@dataclass(eq=False)
class Site:
    """An instruction of the program that makes a call."""

    line: int
    # The variables of the `for` loops around it, and each loop's instructions.
    variables: tuple[str, ...]
    loops: tuple[range, ...]


@dataclass
class Origin:
    """Where an outermost call comes from."""

    site: Site
    # The arguments of the function that holds its loop.
    arguments: dict[str, Any]
    # If the previous one came by the same path, how many frames they share; else 0.
    shared_frames: int = 0
    # What repeated the call: a `for` loop, a function such as `max`, or neither.
    by_for: bool = False
    by_builtin: bool = False


class Call:
    __slots__ = (
        "children",
        "function",
        "index",
        "move",
        "origin",
        "result",
        "return_line",
        "site",
        "values",
    )

    def __init__(
        self, function: Function, values: tuple[Any, ...], site: Site, move: tuple[Any, ...]
    ) -> None:
        self.function = function
        # There is a value for each of the function's fields.
        self.values = values
        self.site = site
        # These are the values of the site's loop variables.
        self.move = move
        self.children: list[Call] = []
        # Only an outermost call has an origin.
        self.origin: Origin | None = None
        self.result = UNFINISHED
        self.return_line = 0
        self.index = 0


def descend(tops: list[Call]) -> Iterator[Call]:
    """Yields these calls and all below them, in the order in which they were made."""
    waiting = tops[::-1]
    while waiting:
        call = waiting.pop()
        yield call
        if call.children:
            waiting += reversed(call.children)


class Table:
    """The calls in order, with a column for each field. A call's `index` is its row."""

    def __init__(self, tops: list[Call], words: Words) -> None:
        # A top is an outermost call.
        self.tops = tops
        self.words = words
        self.calls = list(descend(tops))
        self.columns: dict[str, list[Any]] = defaultdict(lambda: [MISSING] * len(self.calls))
        for index, call in enumerate(self.calls):
            call.index = index
            for name, value in zip(call.function.fields, call.values):
                self.columns[name][index] = value
        self.functions = list(dict.fromkeys(call.function for call in self.calls))
        # These sentences tell the user what was guessed about the program.
        self.assumed: list[str] = []

    @cached_property
    def parents(self) -> list[Call]:
        """A sample of the calls that made others."""
        return sample([call for call in self.calls if call.children])

    @cached_property
    def edges(self) -> list[tuple[int, int]]:
        """The rows of each sampled parent and each of its children."""
        return [(parent.index, child.index) for parent in self.parents for child in parent.children]

    def distinct(self, name: str) -> set[Any]:
        return set(self.columns[name]) - {MISSING}

    def asked_for(self, keyword: str, name: str) -> str:
        """The field that a keyword names."""
        found = [field for field in self.columns if field == name or field.endswith(f".{name}")]
        if not found:
            fields = ", ".join(self.columns)
            raise Error(self.words.no_such_field.format(keyword=keyword, name=name, fields=fields))
        return min(found, key=len)


def sample(calls: list[Call]) -> list[Call]:
    stride = len(calls) // SAMPLE + 1
    return calls[::stride]
