"""Following a program's calls with `sys.settrace`, which reaches nested functions and changes no name."""

from __future__ import annotations

import functools
import inspect
import sys
import sysconfig
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from types import CodeType, FrameType, TracebackType
from typing import Any

from .._binary import MOST_LEVELS
from .._values import ATOMS, freeze
from .._words import Error, Words
from .bytecode import is_returning, negates_a_call
from .calls import UNFINISHED, Call, Function
from .origins import Origins, Sites
from .snapshots import Camera, result_of

RESUMABLE = inspect.CO_GENERATOR | inspect.CO_COROUTINE | inspect.CO_ASYNC_GENERATOR
CACHED = Function("cache", ("name",), is_named=True)


@dataclass
class Watched:
    function: Function
    camera: Camera
    # For a decorator's wrapper, which may wrap other functions too: the variables that hold what it wraps.
    wrapped: tuple[str, ...] = ()


class Tracer:
    def __init__(
        self, targets: Sequence[str | Callable[..., Any]], most_calls: int, words: Words
    ) -> None:
        self.codes = [_code_of(target, words) for target in targets if not isinstance(target, str)]
        self.by_name = {target.rpartition(".")[2] for target in targets if isinstance(target, str)}
        self.names = self.by_name | {code.co_name for code in self.codes}
        self.most_calls, self.words = most_calls, words
        self.tops: list[Call] = []
        self.notes: list[str] = []
        # Whether the last loop outside the recursion did not reach its end, or not while it was recorded.
        self.is_cut_short = False
        self._running: list[Call] = []
        self._count = 0
        self._sites = Sites()
        self._watched: dict[int, Watched | None] = {}
        self._caches: list[Any] = []
        self._hits = 0

    def start(self, block: FrameType) -> None:
        self._origins, self._earlier = Origins(block, self._sites), sys.gettrace()
        watched, consider, enter = self._watched, self._consider, self._enter

        # Python calls this for every function of the program, so it does as little as it can.
        def on_call(frame: FrameType, _event: str, _argument: object) -> Any:
            try:
                known = watched[id(frame.f_code)]
            except KeyError:
                known = consider(frame)
            return known and enter(frame, known)

        self._on_call = on_call
        sys.settrace(on_call)

    def finish(self, traceback: TracebackType | None) -> None:
        was_replaced = sys.gettrace() is not self._on_call
        sys.settrace(self._earlier)
        if was_replaced and not self.is_cut_short and traceback is None:
            self.notes.append(self.words.tracing_lost)
        self.is_cut_short |= was_replaced or self._origins.was_interrupted(traceback)
        self._origins.release()

    def _stop(self, note: str) -> None:
        sys.settrace(None)
        self.notes.append(note)
        self.is_cut_short = True

    def _consider(self, frame: FrameType) -> Watched | None:
        """Decides, once for each function, whether to record it."""
        code, known = frame.f_code, None
        self._sites.codes.append(code)
        is_named = code.co_name in self.by_name or any(code is own for own in self.codes)
        is_relay = not self.names.isdisjoint(code.co_names + code.co_freevars)
        is_wrapper = code.co_flags & inspect.CO_VARARGS or self._wraps(frame, code.co_freevars)
        is_plain = not (
            code.co_flags & RESUMABLE or code.co_name.startswith("<") or _is_standard(code)
        )
        if (
            is_named
            and code.co_name == "<lambda>"
            or is_plain
            and (is_named or is_relay or is_wrapper)
        ):
            camera = Camera(frame)
            function = Function(code.co_name, camera.fields, is_named, negates_a_call(code))
            known = Watched(
                function, camera, () if is_named or is_relay else code.co_freevars or ("",)
            )
            self._look_for_cache(frame)
        self._watched[id(code)] = known
        return known

    def _wraps(self, frame: FrameType, variables: tuple[str, ...]) -> bool:
        held = (frame.f_locals.get(variable) for variable in variables)
        return any(inspect.isfunction(value) and value.__name__ in self.names for value in held)

    def _enter(self, frame: FrameType, known: Watched) -> Any:
        running, caller = self._running, frame.f_back
        is_aside = not known.function.is_named and (
            not running or known.wrapped and not self._wraps(frame, known.wrapped)
        )
        if is_aside or caller is None:
            return None
        if self._count >= self.most_calls:
            self._stop(self.words.too_many_calls.format(calls=self.most_calls))
            return None
        # Three frames a level leave room for the relays that are later taken out.
        if len(running) > 3 * (MOST_LEVELS + 1):
            self._stop(self.words.too_deep)
            return None
        if self._caches:
            self._add_cached()
        self._count += 1
        site = self._sites.of(caller)
        move = (
            tuple(map(freeze, map(caller.f_locals.get, site.variables))) if site.variables else ()
        )
        call = Call(known.function, known.camera.take(frame), site, move)
        if running:
            running[-1].children.append(call)
        else:
            call.origin = self._origins.of(caller)
            self.tops.append(call)
        running.append(call)
        frame.f_trace_lines = False
        return self._on_event

    def _on_event(self, frame: FrameType, event: str, value: Any) -> None:
        if event != "return" or self.is_cut_short:
            return
        if self._caches:
            self._add_cached()
        call = self._running.pop()
        call.return_line = frame.f_lineno
        if value is not None or is_returning(frame):
            call.result = value if type(value) in ATOMS else result_of(value)

    def _look_for_cache(self, frame: FrameType) -> None:
        name, owner = frame.f_code.co_name, type(frame.f_locals.get("self"))
        for found in (
            frame.f_locals.get(name),
            frame.f_globals.get(name),
            getattr(owner, name, None),
        ):
            if hasattr(found, "cache_info") and found not in self._caches:
                self._caches.append(found)
                self._hits = sum(cache.cache_info().hits for cache in self._caches)
                self.notes.append(self.words.cached.format(name=name))

    def _add_cached(self) -> None:
        """`functools.cache` answers with no Python call. Leaving those moves out would make right values look wrong."""
        hits = sum(cache.cache_info().hits for cache in self._caches)
        for parent in self._running[-1:]:
            parent.children += [
                Call(CACHED, (CACHED.name,), parent.site, ()) for _ in range(hits - self._hits)
            ]
        self._hits = hits


def is_cached(call: Call) -> bool:
    return call.function is CACHED and call.result is UNFINISHED


def _code_of(target: Any, words: Words) -> CodeType:
    while isinstance(target, functools.partial):
        target = target.func
    code = getattr(inspect.unwrap(target), "__code__", None)
    if not isinstance(code, CodeType) or code.co_flags & RESUMABLE:
        raise Error(words.not_a_function.format(target=target))
    return code


def _is_standard(code: CodeType) -> bool:
    """`record("search")` does not mean `re.search`."""
    path = code.co_filename
    return path.startswith((sysconfig.get_path("stdlib"), "<frozen")) and "-packages" not in path
