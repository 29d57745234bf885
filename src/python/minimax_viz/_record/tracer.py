"""Following a program's calls.

This uses `sys.settrace`, which reaches nested functions and needs no change to the program.
"""

from __future__ import annotations

import sys
from dataclasses import dataclass
from types import CodeType, FrameType, FunctionType, TracebackType
from typing import Any

from .._binary import MOST_LEVELS
from .._values import ATOMS, Opaque, freeze
from . import remarks
from .bytecode import is_returning
from .caches import Caches
from .calls import WENT_ON, Call, Function
from .origins import Origins, Sites
from .remarks import Remarks
from .rules import Rules
from .snapshots import Camera, result_of
from .targets import Role, Targets

# Three frames a level leave room for the relays that are later taken out.
MOST_RUNNING = 3 * (MOST_LEVELS + 1)


@dataclass
class Watched:
    function: Function
    camera: Camera
    may_be_outermost: bool


class Tracer:
    def __init__(self, targets: Targets, rules: Rules | None, most_calls: int) -> None:
        self.targets = targets
        self.rules = rules
        self.most_calls = most_calls
        self.tops: list[Call] = []
        self.remarks = Remarks()
        # Whether the recording ended before the last loop outside the recursion did.
        self.is_cut_short = False
        self._running: list[Call] = []
        self._count = 0
        self._sites = Sites()
        # The keys are the identities of the code seen so far. None means that it is not recorded.
        self._watched: dict[int, Watched | None] = {}
        # The finished calls, by all that they hold.
        self._alike: dict[tuple[Any, ...], Call] = {}
        self._caches = Caches(lambda: self._count, self._add_cached)
        self._raised: type[BaseException] | None = None
        # A bound method is made anew each time, and this one is compared by identity.
        self._trace_call = self._on_event

    def start(self, block: FrameType) -> None:
        self._origins = Origins(block, self._sites, self.rules)
        self._earlier = sys.gettrace()
        watched = self._watched
        # A cache that is warm already may answer the very first call.
        for name in self.targets.names:
            self._caches.watch_global(block.f_globals, name)

        wrappers = self._caches.wrappers

        # Python calls this for every function of the program, so it does as little as it can. It
        # gives the function that will see the call's return, if any.
        def on_call(frame: FrameType, _event: str, _argument: object) -> Any:
            try:
                known = watched[id(frame.f_code)]
            except KeyError:
                known = self._consider(frame.f_code, frame.f_locals, frame.f_globals)
                if known:
                    self._caches.watch(frame)
            if known is None:
                return None
            if not (self._running or known.may_be_outermost):
                self._origins.note_start(frame, known.camera)
                return None

            caller = frame.f_back
            while wrappers and caller and id(caller.f_code) in wrappers:
                caller = caller.f_back
            if caller is None or not self._begin(caller, known, frame.f_locals):
                return None
            frame.f_trace_lines = False
            return self._trace_call

        self._on_call = on_call
        sys.settrace(on_call)

    def finish(self, traceback: TracebackType | None) -> None:
        was_replaced = sys.gettrace() is not self._on_call
        sys.settrace(self._earlier)
        if was_replaced and not self.is_cut_short and traceback is None:
            self.remarks.unchecked.append(remarks.TRACING_LOST)
        self.is_cut_short |= was_replaced or self._origins.was_interrupted(traceback)
        self._origins.release()
        self._caches.release()

        # The calls that are still running stay unfinished.
        for caller, call in zip(self._running, self._running[1:]):
            caller.children.append(call)
        self._running = []
        self._alike = {}

    def _stop(self) -> None:
        sys.settrace(None)
        self.is_cut_short = True

    def _consider(self, code: CodeType, variables: Any, scope: dict[str, Any]) -> Watched | None:
        """Decides, once for each function, whether to record it."""
        self._sites.codes.append(code)
        role = self.targets.role_of(code, scope)
        known = None
        if role:
            camera = Camera(code, variables, scope)
            is_search = role is not Role.NEIGHBOUR
            function = Function(code, camera.fields, is_search, camera.counters)
            known = Watched(function, camera, may_be_outermost=role is Role.SEARCH)
        self._watched[id(code)] = known
        return known

    def _begin(self, caller: FrameType, known: Watched, variables: Any) -> bool:
        """Gives False if the recording has to stop."""
        running = self._running
        level = len(running)
        if self._count >= self.most_calls:
            self.remarks.unchecked.append(remarks.TOO_MANY_CALLS.format(calls=self.most_calls))
            self._stop()
            return False
        if level > MOST_RUNNING:
            self._stop()
            return False

        self._count += 1
        site = self._sites.get((id(caller.f_code), caller.f_lasti)) or self._sites.of(caller)
        move = _move(caller, site.variables, level) if site.variables else ()
        call = Call(known.function, known.camera.take(variables), site, move, level)
        if self.rules:
            call.position = self.rules.position_in(known.function.code, variables)

        if not running:
            call.origin = self._origins.of(caller)
            self.tops.append(call)
        elif site.loops and known.function.is_search and caller.f_trace is self._trace_call:
            running[-1].left_at = WENT_ON
            if site.has_way_out:
                # The caller's lines are followed until its loop goes round, or is left.
                running[-1].looping_at = site
                running[-1].left_at = site.line
                caller.f_trace_lines = True
        running.append(call)
        return True

    def _on_event(self, frame: FrameType, event: str, value: Any) -> None:
        if self.is_cut_short:
            return
        if event == "return":
            call = self._running.pop()
            call.return_line = frame.f_lineno
            if value is not None or is_returning(frame):
                self._end(call, value)
            elif call.origin:
                call.origin.raised = self._raised
            else:
                self._running[-1].children.append(call)
        elif event == "line":
            call = self._running[-1]
            site = call.looping_at
            if site is None or frame.f_lasti in site.turnings:
                call.left_at = WENT_ON
                frame.f_trace_lines = False
            elif frame.f_lasti in site.loops[0]:
                call.left_at = frame.f_lineno
        elif event == "exception":
            self._raised = value[0]

    def _end(self, call: Call, result: Any) -> None:
        if type(result) not in ATOMS:
            result = result_of(result, is_outermost=not self._running)
        call.result = result
        if self._running:
            whole = (
                call.function,
                call.values,
                call.site,
                call.move,
                call.level,
                call.position,
                call.is_cached,
                call.left_at,
                call.return_line,
                result,
                *call.children,
            )
            self._running[-1].children.append(self._alike.setdefault(whole, call))

    def _add_cached(
        self, caller: FrameType, function: FunctionType, variables: dict[str, Any], result: Any
    ) -> None:
        """Adds a call that a cache has answered, if this thread is still being recorded."""
        if sys.gettrace() is not self._on_call:
            return
        # Copying the arguments may run the program's own methods, which are no part of its search.
        sys.settrace(None)
        code = function.__code__
        if id(code) not in self._watched:
            self._consider(code, variables, function.__globals__)
        known = self._watched[id(code)]
        counts = known and (self._running or known.may_be_outermost)
        if known and counts and self._begin(caller, known, variables):
            call = self._running.pop()
            call.is_cached = True
            call.return_line = call.site.line
            self._end(call, result)
        if not self.is_cut_short:
            sys.settrace(self._on_call)


def _move(caller: FrameType, names: tuple[str, ...], level: int) -> tuple[Any, ...]:
    """The values of a loop's variables. An object's identity matters only for the root's moves."""
    variables = caller.f_locals
    if len(names) == 1 and type(only := variables.get(names[0])) in ATOMS:
        return (only,)
    values = tuple(map(variables.get, names))
    if ATOMS.issuperset(map(type, values)):
        return values
    frozen = map(freeze, values)
    return tuple(None if level > 1 and type(value) is Opaque else value for value in frozen)
