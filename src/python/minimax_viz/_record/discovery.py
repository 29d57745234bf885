"""Finding the functions that recurse, by the names that each one's code mentions."""

from __future__ import annotations

import inspect
import os
import sysconfig
from collections import defaultdict
from collections.abc import Iterable, Iterator
from types import CodeType, FunctionType, ModuleType
from typing import Any

from .bytecode import anonymous_parts, chooses_among_results
from .names import SEARCH_WORDS, words_of

RESUMABLE = inspect.CO_GENERATOR | inspect.CO_COROUTINE | inspect.CO_ASYNC_GENERATOR
PACKAGE_FOLDER = os.path.dirname(os.path.dirname(__file__))
STANDARD_FOLDERS = (sysconfig.get_path("stdlib"), "<frozen")
# Decorators are looked through this many times.
MOST_WRAPPERS = 4
# A search's functions call one another back within this many calls.
LONGEST_CYCLE = 4


def is_standard(code: CodeType) -> bool:
    """`record("search")` does not mean `re.search`."""
    path = code.co_filename
    is_python = path.startswith(STANDARD_FOLDERS) and "-packages" not in path
    return is_python or path.startswith(PACKAGE_FOLDER)


def is_own(code: CodeType) -> bool:
    """Whether it is the program's, and not Python's or a library's."""
    return not is_standard(code) and "-packages" not in code.co_filename


def is_plain(code: CodeType) -> bool:
    """Whether it is neither a generator, a lambda nor a comprehension."""
    return not (code.co_flags & RESUMABLE or code.co_name.startswith("<"))


def functions_in(value: Any, levels: int = MOST_WRAPPERS) -> Iterator[FunctionType]:
    """The function itself, and those that it wraps if it comes from a decorator."""
    if isinstance(value, (staticmethod, classmethod)):
        value = value.__func__
    if levels == 0 or not callable(value) or isinstance(value, type):
        return

    held = list(getattr(value, "__dict__", {}).values())
    if isinstance(value, FunctionType):
        yield value
        held += closure_of(value).values()
    else:
        held.append(inspect.getattr_static(type(value), "__call__", None))
    for inner in held:
        if inner is not value:
            yield from functions_in(inner, levels - 1)


def closure_of(function: FunctionType) -> dict[str, Any]:
    variables = {}
    for name, cell in zip(function.__code__.co_freevars, function.__closure__ or ()):
        try:
            variables[name] = cell.cell_contents
        except ValueError:
            # The variable has no value yet.
            continue
    return variables


class CallGraph:
    """Who may call whom. A name stands for every function that bears it, so it errs on the side of
    too many calls. Code objects that are equal count as one."""

    def __init__(self, code: CodeType, scope: dict[str, Any]) -> None:
        self.by_name: dict[str, set[CodeType]] = defaultdict(set)
        self.codes: set[CodeType] = set()
        self._file = code.co_filename
        self._scopes: set[int] = set()
        self._callees: dict[CodeType, set[CodeType]] = {}
        self._cycles: dict[CodeType, list[CodeType]] = {}
        self._add_code(code)
        self._add_scope(scope)

    def _add_scope(self, scope: Any) -> None:
        if id(scope) in self._scopes:
            return
        self._scopes.add(id(scope))
        for name, value in list(scope.items()):
            if isinstance(value, ModuleType):
                if _is_own_module(value):
                    self._add_scope(vars(value))
            elif isinstance(value, type):
                for member_name, member in list(vars(value).items()):
                    self._add_functions(member_name, member)
            else:
                self._add_functions(name, value)

    def _add_functions(self, name: str, value: Any) -> None:
        for function in functions_in(value):
            code = function.__code__
            if is_own(code) or code.co_filename == self._file:
                if function is value and code.co_name == "<lambda>":
                    self.by_name[name].add(code)
                self._add_code(code)
                self._add_scope(function.__globals__)

    def _add_code(self, code: CodeType) -> None:
        self.codes.add(code)
        if not code.co_name.startswith("<"):
            self.by_name[code.co_name].add(code)
        for nested in _named_parts(code):
            self._add_code(nested)

    def callees(self, code: CodeType) -> set[CodeType]:
        if code not in self._callees:
            found = set(_named_parts(code))
            for part in anonymous_parts(code):
                for name in part.co_names + part.co_freevars:
                    found |= self.by_name.get(name, set())
            self._callees[code] = found
        return self._callees[code]

    def within(self, code: CodeType, calls: int) -> set[CodeType]:
        """What it may lead to in at most this many calls."""
        reached = set(self.callees(code))
        for _ in range(calls - 1):
            reached |= {callee for caller in reached for callee in self.callees(caller)}
        return reached

    def shortest_cycle(self, code: CodeType) -> list[CodeType]:
        """The fewest functions by which it calls itself. It is empty if there is no such way."""
        if code not in self._cycles:
            self._cycles[code] = self._find_cycle(code)
        return self._cycles[code]

    def _find_cycle(self, code: CodeType) -> list[CodeType]:
        paths = {code: [code]}
        for _ in range(LONGEST_CYCLE):
            for last, path in paths.items():
                if code in self.callees(last):
                    return path
            paths = {
                callee: [*path, callee]
                for last, path in paths.items()
                for callee in self.callees(last)
            }
        return []

    def recurses(self, code: CodeType) -> bool:
        """A long way round through a tighter recursion only comes of two methods sharing a name."""
        cycle = self.shortest_cycle(code)
        return bool(cycle) and all(len(self.shortest_cycle(c)) == len(cycle) for c in cycle)

    def searches(self, codes: Iterable[CodeType]) -> set[CodeType]:
        """Those of these that recurse, and choose among what they get back.

        Where one recursion leads to another, as a game that restarts leads to its search or a
        search to a flood fill, only the one that has more of a search's words is kept.
        """
        weights = {}
        for code in filter(self.recurses, codes):
            cycle = self.shortest_cycle(code)
            if chooses_among_results(cycle):
                weights[code] = len(SEARCH_WORDS & _words_in(cycle))
        below = {code: self.within(code, LONGEST_CYCLE) for code in weights}

        def is_outweighed(code: CodeType, other: CodeType) -> bool:
            is_one_way = (other in below[code]) != (code in below[other])
            is_weightless = weights[code] == 0
            return weights[other] > weights[code] and (is_one_way or is_weightless)

        return {code for code in weights if not any(is_outweighed(code, c) for c in weights)}


def _words_in(codes: list[CodeType]) -> set[str]:
    parts = [part for code in codes for part in anonymous_parts(code)]
    names = {name for part in parts for name in (part.co_name, *part.co_names, *part.co_varnames)}
    return {word for name in names for word in words_of(name)}


def _named_parts(code: CodeType) -> list[CodeType]:
    """The functions and classes that are defined inside it."""
    nested = (constant for constant in code.co_consts if isinstance(constant, CodeType))
    return [part for part in nested if not part.co_name.startswith("<")]


def _is_own_module(module: ModuleType) -> bool:
    path = vars(module).get("__file__")
    if not isinstance(path, str) or "-packages" in path:
        return False
    return not path.startswith((*STANDARD_FOLDERS, PACKAGE_FOLDER))
