"""Watching the code outside the recursion.

It shows which outermost calls are one root's moves, and which move that root keeps.
"""

from __future__ import annotations

from types import FrameType, TracebackType
from typing import Any, NamedTuple

from .bytecode import is_returning, returns_variable, site_of, starts_loop, uses_result
from .calls import Origin, Outside, Site
from .rules import POSITION, Rules
from .snapshots import Camera, result_of


class Sites(dict[tuple[int, int], Site]):
    """The sites seen so far, by their code's identity and their offset. Hashing code is slow."""

    def __init__(self) -> None:
        # These are kept so that their identities are not given to other code.
        self.codes: list[object] = []

    def of(self, frame: FrameType) -> Site:
        key = (id(frame.f_code), frame.f_lasti)
        site = self.get(key)
        if site is None:
            site = self[key] = site_of(frame)
            self.codes.append(frame.f_code)
        return site


class Caller(NamedTuple):
    """A frame above an outermost call, and where it stood during that call."""

    frame: FrameType
    offset: int
    seen: Outside


class Start(NamedTuple):
    """The last start of a function outside the recursion."""

    camera: Camera
    fields: dict[str, Any]


class Origins:
    def __init__(self, block: FrameType, sites: Sites, rules: Rules | None) -> None:
        # This is the frame of the `with` block.
        self.block = block
        self.sites = sites
        self.rules = rules
        # The callers of the last outermost call, from the `with` block down.
        self.path: dict[FrameType, Caller] = {}
        self.earlier_traces: dict[FrameType, Any] = {}
        # The lowest offset that each of those has run since, which shows how far back it jumped.
        self.lowest: dict[FrameType, int] = {}
        # The keys are the identities of the functions' code.
        self.starts: dict[int, Start] = {}
        self.raised: type[BaseException] | None = None

    def note_start(self, frame: FrameType, camera: Camera) -> None:
        """A board that is changed in place shows the root's position only now."""
        fields = dict(zip(camera.fields, camera.take(frame.f_locals)))
        if self.rules:
            fields[POSITION] = self.rules.position_in(frame.f_code, frame.f_locals)
        self.starts[id(frame.f_code)] = Start(camera, fields)

    def of(self, caller: FrameType) -> Origin:
        """The origin of the outermost call that this frame is making."""
        path = self._path_to(caller)
        origin = Origin([step.seen for step in path])

        shared = [step for step in path if step.frame in self.path]
        sites_before = [step.seen.site for step in self.path.values()]
        if shared and [step.seen.site for step in path] == sites_before:
            repeater = shared[-1]
            lowest = self.lowest.get(repeater.frame, repeater.offset + 1)
            origin.shared_frames = len(shared)
            origin.by_for = starts_loop(repeater.seen.site, lowest)
            # If the frame never went back, something like `max` made both calls for it.
            origin.by_builtin = lowest > repeater.offset

        self._watch(path)
        return origin

    def release(self) -> None:
        """Gives the watched frames their own trace functions back."""
        for frame, trace in self.earlier_traces.items():
            frame.f_trace = trace
        self.path = {}
        self.earlier_traces = {}
        self.lowest = {}

    def was_interrupted(self, traceback: TracebackType | None) -> bool:
        """Whether an exception came out of the loop that made the last outermost call."""
        looping = [caller for caller in self.path.values() if caller.seen.site.loops]
        if not looping:
            return False

        innermost = looping[-1]
        loop = innermost.seen.site.loops[-1]
        while traceback:
            if traceback.tb_frame is innermost.frame and traceback.tb_lasti in loop:
                return True
            traceback = traceback.tb_next
        return False

    def _path_to(self, caller: FrameType) -> list[Caller]:
        frames = [caller]
        while frames[0] is not self.block and frames[0].f_back:
            frames.insert(0, frames[0].f_back)

        path = []
        for frame in frames:
            start = self.starts.get(id(frame.f_code))
            seen = Outside(frame.f_code, self.sites.of(frame), start.fields if start else {})
            path.append(Caller(frame, frame.f_lasti, seen))
        return path

    def _watch(self, path: list[Caller]) -> None:
        self.release()
        for caller in path:
            self.path[caller.frame] = caller
            self.earlier_traces[caller.frame] = caller.frame.f_trace
            caller.frame.f_trace = self._on_event

    def _on_event(self, frame: FrameType, event: str, value: Any) -> Any:
        if event == "line":
            self.lowest[frame] = min(frame.f_lasti, self.lowest.get(frame, frame.f_lasti))
        elif event == "exception":
            self.raised = value[0]
        elif event == "return" and frame in self.path and frame.f_code.co_name[0] != "<":
            self._note_return(frame, value)
        return self._on_event

    def _note_return(self, frame: FrameType, value: Any) -> None:
        seen = self.path[frame].seen
        seen.return_line = frame.f_lineno
        if not is_returning(frame):
            # A generator that yields is not returning either.
            seen.raised = self.raised if value is None else None
            return

        seen.result = result_of(value, is_outermost=True)
        seen.is_result_meant = returns_variable(frame) or uses_result(frame.f_back)
        if start := self.starts.get(id(frame.f_code)):
            seen.after = dict(zip(start.camera.fields, start.camera.take(frame.f_locals)))
