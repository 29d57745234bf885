"""Our search on a Python tree."""

from __future__ import annotations

import json
import os
from pathlib import Path
from typing import Any

from . import _graph
from ._binary import MOST_LEVELS
from ._result import Result, searched
from ._values import is_number, number_text
from ._words import Error, Words, words_for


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
        text = tree if isinstance(tree, str) else _literal(tree, words)
    except RecursionError:
        raise Error(words.tree_too_deep.format(levels=MOST_LEVELS)) from None
    return searched(text.encode(errors="replace"), flags)


def _literal(value: Any, words: Words) -> str:
    """Writes a value as a program would, which is a notation that the command reads."""
    if is_number(value):
        return number_text(value)
    if isinstance(value, str):
        return json.dumps(value, ensure_ascii=False)
    if value is None:
        return "None"
    if hasattr(value, "tolist"):
        return _literal(value.tolist(), words)

    # Plain loops, since a comprehension would halve the depth that Python's stack allows.
    items = []
    if isinstance(value, dict):
        for key, item in value.items():
            items.append(f"{_literal(key, words)}: {_literal(item, words)}")
        return "{" + ", ".join(items) + "}"

    if not isinstance(value, (list, tuple, range)):
        raise Error(words.not_a_tree.format(kind=type(value).__name__))
    for item in value:
        items.append(_literal(item, words))
    joined = ", ".join(items)
    return f"({joined})" if isinstance(value, tuple) else f"[{joined}]"
