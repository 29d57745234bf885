"""Seeing the calls that a decorator answers, as `functools.cache` does, with no Python frame.

Leaving those moves out would make right values look wrong. So while the recording lasts, the
function's name stands for a spy, which hands every call on.
"""

from __future__ import annotations

import functools
import inspect
import sys
from collections.abc import Callable
from types import CodeType, FrameType, FunctionType, MethodType
from typing import Any

from .discovery import closure_of, functions_in

# It is told the caller, the function, the variables that its call would have had, and the result.
OnAnswer = Callable[[FrameType, FunctionType, dict[str, Any], Any], None]


class Spy:
    """It stands in for a decorated function, whose attributes it shares."""

    def __init__(self, decorated: Any, call: Callable[..., Any]) -> None:
        vars(self).update(__wrapped__=decorated, _call=call)

    def __call__(self, *arguments: Any, **keywords: Any) -> Any:
        return self._call(sys._getframe(1), arguments, keywords)

    def __get__(self, instance: object, _: type) -> Any:
        return self if instance is None else MethodType(self, instance)

    def __getattr__(self, name: str) -> Any:
        return getattr(self.__wrapped__, name)

    def __setattr__(self, name: str, value: Any) -> None:
        setattr(self.__wrapped__, name, value)


class Caches:
    def __init__(self, count_calls: Callable[[], int], on_answer: OnAnswer) -> None:
        self._count_calls = count_calls
        self._on_answer = on_answer
        # The identities of the code that stands between a caller and a decorated function.
        self.wrappers: set[int] = set()
        self._undo: list[Callable[[], None]] = []

    def watch(self, frame: FrameType) -> None:
        """Spies on the function that runs in this frame, if it has a decorator."""
        code = frame.f_code
        name = code.co_name
        if name in code.co_freevars:
            self._watch_cell(frame.f_locals.get(name), code)
            return
        self.watch_global(frame.f_globals, name)
        for owner in type(frame.f_locals.get("self")).__mro__:
            method = vars(owner).get(name)
            # Another kind of object may have its own way to become a method.
            if isinstance(method, FunctionType) or hasattr(method, "cache_info"):
                self._replace(method, name, functools.partial(setattr, owner, name))

    def watch_global(self, scope: dict[str, Any], name: str) -> None:
        self._replace(scope.get(name), name, functools.partial(scope.__setitem__, name))

    def release(self) -> None:
        while self._undo:
            self._undo.pop()()

    def _watch_cell(self, decorated: Any, code: CodeType) -> None:
        function = _wrapped(decorated, code.co_name)
        if function and function.__closure__:
            cell = function.__closure__[code.co_freevars.index(code.co_name)]
            store = functools.partial(setattr, cell, "cell_contents")
            self._replace(decorated, code.co_name, store)

    def _replace(self, decorated: Any, name: str, store: Callable[[Any], None]) -> None:
        function = _wrapped(decorated, name)
        if function is None:
            return
        signature = inspect.signature(function, follow_wrapped=False)

        def call(caller: FrameType, arguments: tuple[Any, ...], keywords: dict[str, Any]) -> Any:
            calls_before = self._count_calls()
            result = decorated(*arguments, **keywords)
            if self._count_calls() == calls_before:
                variables = closure_of(function) | _bound(signature, arguments, keywords)
                self._on_answer(caller, function, variables, result)
            return result

        wrappers = [inner for inner in functions_in(decorated) if _wrapped(inner, name)]
        codes = [wrapper.__code__ for wrapper in wrappers if wrapper is not function]
        codes += [call.__code__, Spy.__call__.__code__]
        if isinstance(type(decorated).__call__, FunctionType):
            codes.append(type(decorated).__call__.__code__)
        self.wrappers.update(map(id, codes))
        store(Spy(decorated, call))
        self._undo.append(functools.partial(store, decorated))


def _wrapped(decorated: Any, name: str) -> FunctionType | None:
    """The function of this name that a decorator has wrapped, if one has."""
    if isinstance(decorated, (Spy, staticmethod, classmethod)):
        return None
    named = (inner for inner in functions_in(decorated) if inner.__code__.co_name == name)
    function = next(named, None)
    return None if function is decorated else function


def _bound(
    signature: inspect.Signature, arguments: tuple[Any, ...], keywords: dict[str, Any]
) -> dict[str, Any]:
    try:
        bound = signature.bind(*arguments, **keywords)
    except TypeError:
        # The decorator takes other arguments than the function does.
        return {}
    bound.apply_defaults()
    return dict(bound.arguments)
