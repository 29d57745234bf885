"""The text of the program's functions, for the page."""

from __future__ import annotations

import inspect
import linecache
import textwrap
from types import CodeType
from typing import Any

# Of code outside any function, so many lines are shown on each side of the one that matters.
LINES_AROUND = 6


class Sources:
    def __init__(self) -> None:
        self.texts: list[dict[str, Any]] = []
        self._places: dict[Any, int | None] = {}

    def place_of(self, code: CodeType, line: int) -> int | None:
        """Adds a function's text, if it can be found. `line` is one that matters in it."""
        is_function = not code.co_name.startswith("<")
        key = code if is_function else (code, line)
        if key not in self._places:
            first, lines = _function_lines(code) if is_function else _lines_around(code, line)
            self._places[key] = len(self.texts) if lines else None
            if lines:
                text = textwrap.dedent("".join(lines).expandtabs(4)).rstrip()
                self.texts.append({"name": code.co_name, "first": first, "lines": text.split("\n")})
        return self._places[key]


def _function_lines(code: CodeType) -> tuple[int, list[str]]:
    rest = linecache.getlines(code.co_filename)[code.co_firstlineno - 1 :]
    try:
        return code.co_firstlineno, list(inspect.getblock(rest)) if rest else []
    except Exception:
        # The file has changed since it was run.
        return 0, []


def _lines_around(code: CodeType, line: int) -> tuple[int, list[str]]:
    first = max(line - LINES_AROUND, 1)
    return first, linecache.getlines(code.co_filename)[first - 1 : line + LINES_AROUND]
