"""A search, as something to read, to save and to show in a notebook."""

from __future__ import annotations

import base64
import html
import json
import os
import sys
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from . import _binary
from ._console import say, writable


@dataclass(frozen=True)
class Job:
    """What the command is given, whatever it is asked to write."""

    source: bytes
    arguments: Sequence[str]


@dataclass(frozen=True, repr=False)
class Shown:
    """Something that a notebook shows."""

    mime_type: str
    content: str

    def _repr_mimebundle_(self, **_: object) -> dict[str, str]:
        return {self.mime_type: self.content}

    def as_image(self) -> str:
        """An element that shows it inside HTML, where its styles cannot reach the notebook."""
        data = base64.b64encode(self.content.encode()).decode()
        return f'<img alt="minimax-viz" src="data:{self.mime_type};base64,{data}">'


class Result:
    """A search.

    Its methods take the command's flags as keywords: `max_nodes=50` is `--max-nodes 50`.
    """

    notes: list[str]
    """What was assumed or left out so far. What no report says goes to standard error too."""

    def __init__(self, job: Job) -> None:
        self._job = job
        self.notes = []

    @cached_property
    def summary(self) -> dict[str, Any]:
        """What `-f summary` writes: `value`, `best_move`, `stats`, and a program's `verdict`."""
        summary: dict[str, Any] = json.loads(self._text(["--format=summary"]))
        return summary

    def save(self, path: str | os.PathLike[str], **flags: object) -> None:
        """Writes the format that the extension names, or that `format=` does."""
        # To the command, a bare dash would mean standard output.
        if path == "-":
            path = os.path.join(".", path)
        self._text([f"--output={path}", *_binary.arguments(flags)])

    def figure(self, **flags: object) -> Shown:
        """The figure, for a notebook."""
        return Shown("image/svg+xml", self._text(["--format=svg", *_binary.arguments(flags)]))

    def page(self, height: int = 640, **flags: object) -> Shown:
        """The page that steps through the search, for a notebook. It needs no network."""
        page = html.escape(self._text(["--format=html", *_binary.arguments(flags)]))
        style = f"width: 100%; height: {int(height)}px; border: 1px solid #ccc"
        attributes = f'title="minimax-viz" style="{style}" allowfullscreen srcdoc="{page}"'
        return Shown("text/html", f"<iframe {attributes}></iframe>")

    def __str__(self) -> str:
        """It holds no sign that `print` would fail on."""
        return writable(self._report(), sys.stdout)

    def _report(self) -> str:
        return self._text(["--format=text"]).rstrip()

    def _repr_mimebundle_(self, **_: object) -> dict[str, str]:
        return {**self.figure()._repr_mimebundle_(), "text/plain": str(self)}

    def _text(self, arguments: Sequence[str]) -> str:
        output, notices = _binary.run([*self._job.arguments, *arguments], self._job.source)
        self._note(notices)
        return output.decode()

    def _note(self, notes: Sequence[str]) -> None:
        for note in notes:
            if note not in self.notes:
                self.notes.append(note)
                say(f"minimax-viz: {note}", sys.stderr)


def searched(tree: bytes, flags: dict[str, object]) -> Result:
    """Searches at once, so that a bad tree or flag raises where it was written."""
    result = Result(Job(tree, ["-", *_binary.arguments(flags)]))
    _ = result.summary
    return result
