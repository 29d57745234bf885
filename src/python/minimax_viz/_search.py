"""Our search on a Python tree."""

from __future__ import annotations

import json
import os
from pathlib import Path
from typing import Any

from . import _graph
from ._binary import MOST_BYTES, MOST_LEVELS
from ._result import Result, searched
from ._values import is_number, number_text
from ._words import Error, Words, words_for

SEPARATOR = ", "


def search(tree: object, **flags: object) -> Result:
    """Searches nested lists, dictionaries, a text in any notation, or the file at a `Path`.

    The command's flags are keywords:

        search([[3, 12], [2, 4]], algorithm="alphabeta", ties="keep")
        search({0: [1, 2], 1: [0], 2: []}, graph=True, max_owns={0}, max_wins={2})
    """
    words = words_for(flags.get("lang"))
    if isinstance(tree, os.PathLike):
        return searched(Path(tree).read_bytes(), flags)
    if flags.get("graph") and not isinstance(tree, str):
        return _graph.solve(tree, flags)
    try:
        text = tree if isinstance(tree, str) else _Writer(words).literal(tree)
    except RecursionError:
        raise Error(words.tree_too_deep.format(levels=MOST_LEVELS)) from None
    return searched(text.encode(errors="replace"), flags)


class _Writer:
    def __init__(self, words: Words) -> None:
        self.words = words
        # A container that is held twice is written once. It is kept, to keep its identity.
        self.written: dict[int, tuple[Any, str]] = {}

    def literal(self, value: Any) -> str:
        """Writes a value as a program would, which is a notation that the command reads."""
        if is_number(value):
            # Only NaN differs from itself.
            if value != value:
                raise Error(self.words.nan_in_tree)
            return number_text(value)
        if isinstance(value, str):
            return json.dumps(value, ensure_ascii=False)
        if value is None:
            return "None"
        if hasattr(value, "tolist"):
            return self.literal(value.tolist())
        if not isinstance(value, (dict, list, tuple, range)):
            raise Error(self.words.not_a_tree.format(kind=type(value).__name__))
        if id(value) in self.written:
            return self.written[id(value)][1]

        # A plain loop, since a comprehension would halve the depth that Python's stack allows.
        items = []
        length = 0
        for item in value:
            text = self.literal(item)
            if isinstance(value, dict):
                text = f"{text}: {self.literal(value[item])}"
            items.append(text)
            length += len(text) + len(SEPARATOR)
            if length > MOST_BYTES:
                raise Error(self.words.tree_too_large)

        opening, closing = _brackets(value)
        text = opening + SEPARATOR.join(items) + closing
        self.written[id(value)] = (value, text)
        return text


def _brackets(container: object) -> tuple[str, str]:
    if isinstance(container, dict):
        return "{", "}"
    return ("(", ")") if isinstance(container, tuple) else ("[", "]")
