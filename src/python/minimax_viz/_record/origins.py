"""Watching the code outside the recursion, to learn later which outermost calls are the moves of one root."""

from __future__ import annotations

from types import FrameType, TracebackType
from typing import Any

from .bytecode import site_of, starts_loop
from .calls import Origin, Site
from .snapshots import Camera


class Sites(dict[tuple[int, int], Site]):
    """By the identity of the code and the offset in it: hashing code is slow."""

    def __init__(self) -> None:
        # Kept, so that their identities are not given to other code.
        self.codes: list[object] = []

    def of(self, frame: FrameType) -> Site:
        key = (id(frame.f_code), frame.f_lasti)
        site = self.get(key)
        if site is None:
            site = self[key] = site_of(frame)
            self.codes.append(frame.f_code)
        return site


class Origins:
    def __init__(self, block: FrameType, sites: Sites) -> None:
        self.block, self.sites = block, sites
        # The frames above the last outermost call, from the `with` block down, each with where it stood.
        self.path: list[tuple[FrameType, int, Site]] = []
        self.earlier_traces: dict[FrameType, Any] = {}
        # How far back each has jumped since.
        self.lowest: dict[FrameType, int] = {}
        self.cameras: dict[Site, Camera] = {}

    def of(self, caller: FrameType) -> Origin:
        frames = [caller]
        while frames[0] is not self.block and frames[0].f_back:
            frames.insert(0, frames[0].f_back)
        path = [(frame, frame.f_lasti, self.sites.of(frame)) for frame in frames]
        origin = Origin(path[-1][2], self._arguments(path))
        shared = [now for now, before in zip(path, self.path) if now[0] is before[0]]
        if shared and [site for _, _, site in path] == [site for _, _, site in self.path]:
            frame, offset, site = shared[-1]
            lowest = self.lowest.get(frame, offset + 1)
            origin.shared_frames = len(shared)
            origin.by_for, origin.by_builtin = starts_loop(site, lowest), lowest > offset
        self.release()
        self.path, self.earlier_traces = path, {frame: frame.f_trace for frame in frames}
        for frame in frames:
            frame.f_trace = self._on_line
        return origin

    def release(self) -> None:
        for frame, trace in self.earlier_traces.items():
            frame.f_trace = trace
        self.path, self.earlier_traces, self.lowest = [], {}, {}

    def was_interrupted(self, traceback: TracebackType | None) -> bool:
        """Whether an exception came out of the loop that made the last outermost call."""
        loops = [(frame, site.loops[-1]) for frame, _, site in self.path if site.loops][-1:]
        while traceback:
            if any(
                frame is traceback.tb_frame and traceback.tb_lasti in loop for frame, loop in loops
            ):
                return True
            traceback = traceback.tb_next
        return False

    def _on_line(self, frame: FrameType, event: str, _: object) -> Any:
        if event == "line":
            self.lowest[frame] = min(frame.f_lasti, self.lowest.get(frame, frame.f_lasti))
        return self._on_line

    def _arguments(self, path: list[tuple[FrameType, int, Site]]) -> dict[str, Any]:
        named = [
            (frame, site) for frame, _, site in path if not frame.f_code.co_name.startswith("<")
        ]
        if not named:
            return {}
        frame, site = named[-1]
        if site not in self.cameras:
            self.cameras[site] = Camera(frame)
        return dict(zip(self.cameras[site].fields, self.cameras[site].take(frame)))
