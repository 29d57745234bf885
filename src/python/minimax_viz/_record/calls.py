"""What a recording holds.

Calls that are alike in everything, with all that is below them, are one object. The 549,946 calls
of tic-tac-toe are thus some 20,000, and whatever reads them is that much quicker.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from types import CodeType
from typing import Any

from .._words import Error, Words
from .remarks import Remarks

# The result of a call that raised, or that was running when the recording stopped.
UNFINISHED: Any = object()
# The value of a field that a call's function does not have.
MISSING: Any = object()
# So many calls are enough to tell how a program is written.
SAMPLE = 1000
# A call's `left_at` if its loop went round again after its last child.
WENT_ON = 0


@dataclass(eq=False)
class Function:
    code: CodeType
    # The parameters, and what they hold: `depth`, `state.board`.
    fields: tuple[str, ...]
    # False for one that is recorded only in case the recursion goes through it.
    is_search: bool
    # The fields that only count the calls.
    counters: set[str] = field(default_factory=set)

    @property
    def name(self) -> str:
        return self.code.co_name


@dataclass(eq=False)
class Site:
    """An instruction of the program that makes a call."""

    line: int
    # The variables of the `for` loops around it, and each loop's instructions.
    variables: tuple[str, ...]
    loops: tuple[range, ...]
    # The offsets of the instructions at which one of those loops goes round.
    turnings: frozenset[int]
    # Whether the outermost loop has a way out besides its end, such as `break` or `return`.
    has_way_out: bool = False


@dataclass
class Outside:
    """A running function outside the recursion, above an outermost call."""

    code: CodeType
    site: Site
    # Its fields when it started and when it returned, where those were seen.
    before: dict[str, Any]
    after: dict[str, Any] = field(default_factory=dict)
    result: Any = UNFINISHED
    return_line: int = 0
    # Whether its result matters: it comes from a variable, or its caller does something with it.
    is_result_meant: bool = False
    # The exception that ended it.
    raised: type[BaseException] | None = None


@dataclass
class Origin:
    """Where an outermost call comes from."""

    # Its callers, from the `with` block down.
    path: list[Outside]
    # If the previous one came by the same path, how many frames they share; else 0.
    shared_frames: int = 0
    # What repeated the call: a `for` loop, a function such as `max`, or neither.
    by_for: bool = False
    by_builtin: bool = False
    # The exception that ended the call.
    raised: type[BaseException] | None = None

    @property
    def site(self) -> Site:
        return self.path[-1].site


class Call:
    # Most calls keep these defaults, and so do not spend the time to set them.
    # Only an outermost call has an origin.
    origin: Origin | None = None
    result: Any = UNFINISHED
    return_line = 0
    # The line from which it left its loop just after a child, or WENT_ON, if that is known.
    left_at: int | None = None
    # The site of its last child, if the loop there has a way out.
    looping_at: Site | None = None
    # Its number among the positions of the student's own rules.
    position: int | None = None
    is_cached = False
    index = 0

    def __init__(
        self,
        function: Function,
        values: tuple[Any, ...],
        site: Site,
        move: tuple[Any, ...],
        level: int,
    ) -> None:
        self.function = function
        # There is a value for each of the function's fields.
        self.values = values
        self.site = site
        # These are the values of the site's loop variables.
        self.move = move
        self.level = level
        self.children: list[Call] = []


def descend(tops: list[Call]) -> Iterator[Call]:
    """Yields these calls and those below them, once each, in the order in which they were made."""
    seen = set()
    waiting = tops[::-1]
    while waiting:
        call = waiting.pop()
        if call not in seen:
            seen.add(call)
            yield call
            waiting += reversed(call.children)


class Table:
    """The calls, with a column for each field. A call's `index` is its row."""

    def __init__(self, tops: list[Call], words: Words, remarks: Remarks) -> None:
        # A top is an outermost call.
        self.tops = tops
        self.words = words
        self.remarks = remarks
        # The fields that are known to be α and β.
        self.taken: set[str] = set()
        self.calls = list(descend(tops))
        self.functions = list(dict.fromkeys(call.function for call in self.calls))
        self.columns: dict[str, list[Any]] = defaultdict(lambda: [MISSING] * len(self.calls))
        for index, call in enumerate(self.calls):
            call.index = index
            for name, value in zip(call.function.fields, call.values):
                self.columns[name][index] = value
        for function in self.functions:
            for name in function.counters:
                self.columns.pop(name, None)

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
