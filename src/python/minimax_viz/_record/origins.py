"""Watching the code outside the recursion, to learn which outermost calls are one root's moves."""

from __future__ import annotations

from types import FrameType, TracebackType
from typing import Any, NamedTuple

from .bytecode import site_of, starts_loop
from .calls import Origin, Site
from .snapshots import Camera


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
    site: Site


class Origins:
    def __init__(self, block: FrameType, sites: Sites) -> None:
        # This is the frame of the `with` block.
        self.block = block
        self.sites = sites
        # The callers of the last outermost call, from the `with` block down.
        self.path: list[Caller] = []
        self.earlier_traces: dict[FrameType, Any] = {}
        # The lowest offset that each of those has run since, which shows how far back it jumped.
        self.lowest: dict[FrameType, int] = {}
        self.cameras: dict[Site, Camera] = {}

    def of(self, caller: FrameType) -> Origin:
        """The origin of the outermost call that this frame is making."""
        path = self._path_to(caller)
        origin = Origin(path[-1].site, self._arguments(path))

        shared = [now for now, before in zip(path, self.path) if now.frame is before.frame]
        has_same_sites = [now.site for now in path] == [before.site for before in self.path]
        if shared and has_same_sites:
            repeater = shared[-1]
            lowest = self.lowest.get(repeater.frame, repeater.offset + 1)
            origin.shared_frames = len(shared)
            origin.by_for = starts_loop(repeater.site, lowest)
            # If the frame never went back, something like `max` made both calls for it.
            origin.by_builtin = lowest > repeater.offset

        self._watch(path)
        return origin

    def release(self) -> None:
        """Gives the watched frames their own trace functions back."""
        for frame, trace in self.earlier_traces.items():
            frame.f_trace = trace
        self.path = []
        self.earlier_traces = {}
        self.lowest = {}

    def was_interrupted(self, traceback: TracebackType | None) -> bool:
        """Whether an exception came out of the loop that made the last outermost call."""
        looping = [caller for caller in self.path if caller.site.loops]
        if not looping:
            return False

        innermost = looping[-1]
        loop = innermost.site.loops[-1]
        while traceback:
            if traceback.tb_frame is innermost.frame and traceback.tb_lasti in loop:
                return True
            traceback = traceback.tb_next
        return False

    def _path_to(self, caller: FrameType) -> list[Caller]:
        frames = [caller]
        while frames[0] is not self.block and frames[0].f_back:
            frames.insert(0, frames[0].f_back)
        return [Caller(frame, frame.f_lasti, self.sites.of(frame)) for frame in frames]

    def _watch(self, path: list[Caller]) -> None:
        self.release()
        self.path = path
        for caller in path:
            self.earlier_traces[caller.frame] = caller.frame.f_trace
            caller.frame.f_trace = self._on_line

    def _on_line(self, frame: FrameType, event: str, _: object) -> Any:
        if event == "line":
            self.lowest[frame] = min(frame.f_lasti, self.lowest.get(frame, frame.f_lasti))
        return self._on_line

    def _arguments(self, path: list[Caller]) -> dict[str, Any]:
        """The arguments of the innermost caller that is no lambda, comprehension or module."""
        for frame, _, site in reversed(path):
            if not frame.f_code.co_name.startswith("<"):
                if site not in self.cameras:
                    self.cameras[site] = Camera(frame)
                camera = self.cameras[site]
                return dict(zip(camera.fields, camera.take(frame)))
        return {}
