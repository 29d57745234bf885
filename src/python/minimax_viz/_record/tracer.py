"""Following a program's calls.

This uses `sys.settrace`, which reaches nested functions and changes no name.
"""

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
from .calls import Call, Function
from .origins import Origins, Sites
from .snapshots import Camera, result_of

RESUMABLE = inspect.CO_GENERATOR | inspect.CO_COROUTINE | inspect.CO_ASYNC_GENERATOR
# Three frames a level leave room for the relays that are later taken out.
MOST_RUNNING = 3 * (MOST_LEVELS + 1)
# This stands for the function of a call that a cache answered.
CACHED = Function("cache", ("name",), is_named=True)


@dataclass
class Watched:
    function: Function
    camera: Camera
    # A decorator's wrapper may wrap other functions too, so each of its calls has to be checked.
    is_wrapper: bool


class Tracer:
    def __init__(
        self, targets: Sequence[str | Callable[..., Any]], most_calls: int, words: Words
    ) -> None:
        self.codes = [_code_of(target, words) for target in targets if not isinstance(target, str)]
        self.by_name = {target.rpartition(".")[2] for target in targets if isinstance(target, str)}
        self.names = self.by_name | {code.co_name for code in self.codes}
        self.most_calls = most_calls
        self.words = words
        self.tops: list[Call] = []
        self.notes: list[str] = []
        # Whether the recording ended before the last loop outside the recursion did.
        self.is_cut_short = False
        self._running: list[Call] = []
        self._count = 0
        self._sites = Sites()
        # The keys are the identities of the code seen so far. None means that it is not recorded.
        self._watched: dict[int, Watched | None] = {}
        self._caches: list[Any] = []
        self._hits = 0

    def start(self, block: FrameType) -> None:
        self._origins = Origins(block, self._sites)
        self._earlier = sys.gettrace()
        watched = self._watched

        # Python calls this for every function of the program, so it does as little as it can.
        def on_call(frame: FrameType, _event: str, _argument: object) -> Any:
            try:
                known = watched[id(frame.f_code)]
            except KeyError:
                known = self._consider(frame)
            return None if known is None else self._enter(frame, known)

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
        code = frame.f_code
        self._sites.codes.append(code)
        is_named = code.co_name in self.by_name or any(code is own for own in self.codes)
        is_relay = not self.names.isdisjoint(code.co_names + code.co_freevars)
        may_wrap = code.co_flags & inspect.CO_VARARGS or self._wraps(frame)
        is_named_lambda = is_named and code.co_name == "<lambda>"

        known = None
        if is_named_lambda or (_is_plain(code) and (is_named or is_relay or may_wrap)):
            camera = Camera(frame)
            function = Function(code.co_name, camera.fields, is_named, negates_a_call(code))
            known = Watched(function, camera, is_wrapper=not is_named and not is_relay)
            self._look_for_cache(frame)
        self._watched[id(code)] = known
        return known

    def _wraps(self, frame: FrameType) -> bool:
        """Whether its closure holds one of the functions to record."""
        held = (frame.f_locals.get(variable) for variable in frame.f_code.co_freevars)
        return any(inspect.isfunction(value) and value.__name__ in self.names for value in held)

    def _enter(self, frame: FrameType, known: Watched) -> Any:
        """Records the start of a call. Gives the function that will see its return, if any."""
        running = self._running
        caller = frame.f_back
        # A function that was not asked for counts only inside the recursion.
        if caller is None or not (running or known.function.is_named):
            return None
        if known.is_wrapper and not self._wraps(frame):
            return None
        if self._count >= self.most_calls:
            self._stop(self.words.too_many_calls.format(calls=self.most_calls))
            return None
        if len(running) > MOST_RUNNING:
            self._stop(self.words.too_deep)
            return None

        if self._caches:
            self._add_cached()
        self._count += 1
        site = self._sites.of(caller)
        move: tuple[Any, ...] = ()
        if site.variables:
            loop_values = map(caller.f_locals.get, site.variables)
            move = tuple(map(freeze, loop_values))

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
        name = frame.f_code.co_name
        as_local = frame.f_locals.get(name)
        as_global = frame.f_globals.get(name)
        as_method = getattr(type(frame.f_locals.get("self")), name, None)
        for found in (as_local, as_global, as_method):
            if hasattr(found, "cache_info") and found not in self._caches:
                self._caches.append(found)
                self._hits = self._count_hits()
                self.notes.append(self.words.cached.format(name=name))

    def _count_hits(self) -> int:
        return sum(cache.cache_info().hits for cache in self._caches)

    def _add_cached(self) -> None:
        """Adds a child for each answer that `functools.cache` has given with no Python call.

        Leaving those moves out would make right values look wrong.
        """
        hits = self._count_hits()
        if self._running:
            parent = self._running[-1]
            for _ in range(hits - self._hits):
                parent.children.append(Call(CACHED, (CACHED.name,), parent.site, ()))
        self._hits = hits


def _code_of(target: Any, words: Words) -> CodeType:
    while isinstance(target, functools.partial):
        target = target.func
    code = getattr(inspect.unwrap(target), "__code__", None)
    if not isinstance(code, CodeType) or code.co_flags & RESUMABLE:
        raise Error(words.not_a_function.format(target=target))
    return code


def _is_plain(code: CodeType) -> bool:
    """Whether it is the program's own, and neither a generator, a lambda nor a comprehension."""
    return not (code.co_flags & RESUMABLE or code.co_name.startswith("<") or _is_standard(code))


def _is_standard(code: CodeType) -> bool:
    """`record("search")` does not mean `re.search`."""
    path = code.co_filename
    return path.startswith((sysconfig.get_path("stdlib"), "<frozen")) and "-packages" not in path
