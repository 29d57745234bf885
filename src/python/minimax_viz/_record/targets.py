"""Deciding which functions to record, from those that were named, if any."""

from __future__ import annotations

import functools
import inspect
from collections.abc import Callable, Sequence
from enum import Enum, auto
from types import CodeType
from typing import Any

from .._words import Error, Words
from .bytecode import parameters_of
from .discovery import (
    LONGEST_CYCLE,
    RESUMABLE,
    CallGraph,
    functions_in,
    is_own,
    is_plain,
    is_standard,
)
from .names import ALPHA_WORDS, words_of

# A function this close to a search may be a relay inside it, or the root's loop above it.
NEAR = 2


class Role(Enum):
    SEARCH = auto()
    # A second search, which counts only where the first one hands over to it.
    SEQUEL = auto()
    NEIGHBOUR = auto()


class Targets:
    def __init__(self, targets: Sequence[str | Callable[..., Any]], words: Words) -> None:
        self.codes = [_code_of(target, words) for target in targets if not isinstance(target, str)]
        self.by_name = {target.rpartition(".")[2] for target in targets if isinstance(target, str)}
        self.names = self.by_name | {code.co_name for code in self.codes}
        self._graph: CallGraph | None = None
        self._scope_size = 0
        self._searches: set[CodeType] = set()

    def is_named(self, code: CodeType) -> bool:
        return code.co_name in self.by_name or any(code is own for own in self.codes)

    def role_of(self, code: CodeType, scope: dict[str, Any]) -> Role | None:
        is_named = self.is_named(code)
        if is_named and code.co_name == "<lambda>":
            return Role.SEARCH
        mentions_a_name = not self.names.isdisjoint(code.co_names + code.co_freevars)
        may_matter = is_own(code) or is_named or mentions_a_name
        if not may_matter or not is_plain(code) or is_standard(code):
            return None

        graph = self._graph_with(code, scope)
        searches = self._searches
        if code in searches:
            return Role.SEARCH
        if any(_hands_over(graph, search, code) for search in searches):
            return Role.SEQUEL
        if mentions_a_name or is_named or not searches.isdisjoint(graph.within(code, NEAR)):
            return Role.NEIGHBOUR
        return None

    def _graph_with(self, code: CodeType, scope: dict[str, Any]) -> CallGraph:
        """A program may define more functions while it runs, and the graph is then made again."""
        if self._graph is None or code not in self._graph.codes or len(scope) != self._scope_size:
            self._graph = CallGraph(code, scope)
            self._scope_size = len(scope)
            self._searches = self._find_searches(self._graph)
        return self._graph

    def _find_searches(self, graph: CallGraph) -> set[CodeType]:
        if not self.names:
            found = graph.searches(graph.codes)
            # A search that hands over to another, as to one for captures, is still the first.
            first = (code for code in graph.codes if graph.searches([code]))
            return found | {c for c in first if any(_hands_over(graph, c, s) for s in found)}

        searches = set()
        for code in filter(self.is_named, graph.codes):
            if graph.recurses(code):
                partners = (c for c in graph.within(code, LONGEST_CYCLE) if graph.recurses(c))
                searches.update(graph.shortest_cycle(code))
                searches.update(c for c in partners if code in graph.shortest_cycle(c))
                continue
            # A function that only starts the search is outside it, unless it has a window.
            below = graph.searches(graph.within(code, LONGEST_CYCLE))
            searches |= below
            has_window = any(words_of(name) & ALPHA_WORDS for name in parameters_of(code))
            if has_window or not below:
                searches.add(code)
        return searches


def _hands_over(graph: CallGraph, search: CodeType, other: CodeType) -> bool:
    """Whether a search calls another on the same kind of state, and not a helper that recurses."""
    if other not in graph.callees(search) or not graph.searches([other]):
        return False
    return _first_parameter(search) == _first_parameter(other)


def _first_parameter(code: CodeType) -> str | None:
    return next((name for name in parameters_of(code) if name not in ("self", "cls")), None)


def _code_of(target: Any, words: Words) -> CodeType:
    while isinstance(target, functools.partial):
        target = target.func
    function = inspect.unwrap(getattr(target, "__func__", target))
    code = getattr(function, "__code__", None)
    if code is None or code.co_flags & inspect.CO_VARARGS:
        # A decorator that does not say what it wraps still holds it.
        wrapped = [inner.__code__ for inner in functions_in(function)]
        code = next((c for c in wrapped if not c.co_flags & inspect.CO_VARARGS), code)
    if not isinstance(code, CodeType) or code.co_flags & RESUMABLE:
        raise Error(words.not_a_function.format(target=target))
    return code
