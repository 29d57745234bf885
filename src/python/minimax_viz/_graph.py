"""A game's graph, written out for the command's `--graph`."""

from __future__ import annotations

import copy
import json
from collections.abc import Callable, Hashable, Iterable, Mapping
from dataclasses import dataclass, field
from enum import Enum
from typing import Any

from ._result import Result, searched
from ._values import has_own, identity_of, is_number, members, number_text
from ._words import Error, Words

MOST_POSITIONS = 500_000

# The flags that list vertices, each with the key that stands for it in the command's JSON.
LIST_KEYS = {"max_owns": "max", "max_wins": "max_wins", "min_wins": "min_wins"}


def solve(graph: Any, flags: dict[str, object]) -> Result:
    """Solves a dictionary of successors, a list of lists, or a dictionary like the JSON."""
    if hasattr(graph, "tolist"):
        graph = graph.tolist()
    is_document = isinstance(graph, Mapping) and "successors" in graph
    document = dict(graph) if is_document else {"successors": graph}

    # A long list would not fit on a command line, so it goes in with the graph.
    flags = dict(flags)
    for flag, key in LIST_KEYS.items():
        if isinstance(flags.get(flag), Iterable) and not isinstance(flags[flag], str):
            document[key] = flags.pop(flag)

    parts = []
    for key, value in document.items():
        if key == "successors":
            text = _successors_text(value)
        elif key == "start" or value is None or isinstance(value, tuple):
            text = _vertex_text(value)
        else:
            text = _list_text(value)
        parts.append(f"{_vertex_text(key)}: {text}")
    return searched(("{" + ",\n".join(parts) + "}").encode(errors="replace"), flags)


def _successors_text(graph: Any) -> str:
    if isinstance(graph, Mapping):
        rows = (f"{_vertex_text(vertex)}: {_list_text(row)}" for vertex, row in graph.items())
        return "{" + ",\n".join(rows) + "}"
    if isinstance(graph, Iterable):
        return "[" + ",\n".join(map(_list_text, graph)) + "]"
    return _vertex_text(graph)


def _list_text(vertices: Any) -> str:
    if isinstance(vertices, str) or not isinstance(vertices, Iterable):
        return _vertex_text(vertices)
    texts = [_vertex_text(vertex) for vertex in vertices]
    if isinstance(vertices, (set, frozenset)):
        # A set's order changes from run to run, and the strategy would change with it.
        texts.sort(key=lambda text: (len(text), text))
    return "[" + ", ".join(texts) + "]"


def _vertex_text(vertex: Any, is_inside: bool = False) -> str:
    """A vertex as Python prints it, which is how the figure then names it."""
    if is_number(vertex):
        return number_text(vertex)
    if vertex is None or isinstance(vertex, bool):
        return str(vertex)
    if isinstance(vertex, (tuple, list)):
        items = [_vertex_text(item, is_inside=True) for item in vertex]
        return "(" + ", ".join(items) + ")"
    text = vertex if isinstance(vertex, str) else _name(vertex)
    if is_inside and text.isprintable() and not {"'", "\\"} & set(text):
        return f"'{text}'"
    return json.dumps(text, ensure_ascii=False)


def _name(state: Any) -> str:
    if isinstance(state, Enum):
        return state.name
    if isinstance(state, (set, frozenset)):
        return "{" + ", ".join(sorted(map(_name, state))) + "}"
    if hasattr(state, "tolist"):
        return str(state.tolist())
    if has_own(state, "__str__", "__repr__"):
        return " ".join(str(state).split())
    return "(" + ", ".join(map(_name, members(state).values())) + ")"


@dataclass
class _Position:
    state: Any
    identity: Hashable
    # It is `None` in an impartial game.
    player: str | None
    successors: list[int] = field(default_factory=list)


@dataclass
class Walk:
    """Reaches each position of a game once, so a cycle does no harm."""

    next_states: Callable[[Any], Iterable[Any]]
    player: Callable[[Any], str] | None
    words: Words
    positions: list[_Position] = field(default_factory=list)
    indices: dict[tuple[Hashable, str | None], int] = field(default_factory=dict)

    def solve(
        self, start: Any, utility: Callable[[Any], Any] | None, flags: dict[str, object]
    ) -> Result:
        self._reach(start, turn=None if flags.get("impartial") else "max")
        # The list grows as it is walked.
        for position in self.positions:
            turn = {"max": "min", "min": "max", None: None}[position.player]
            for state in self.next_states(position.state):
                position.successors.append(self._reach(state, turn))

        names = self._names()
        document: dict[str, Any] = {"successors": {}, "start": names[0]}
        if not flags.get("impartial"):
            document["max"] = []
        for name, position in zip(names, self.positions):
            document["successors"][name] = [names[index] for index in position.successors]
            if position.player == "max":
                document["max"].append(name)
            if utility and not position.successors:
                document.setdefault(_ending(utility(position.state)), []).append(name)
        return solve(document, flags)

    def _reach(self, state: Any, turn: str | None) -> int:
        if turn and self.player:
            turn = str(self.player(state)).lower()
            if turn not in ("max", "min"):
                raise Error(self.words.not_a_side.format(player=turn, state=state))
        identity = identity_of(state)
        index = self.indices.setdefault((identity, turn), len(self.positions))
        if index == len(self.positions):
            if index == MOST_POSITIONS:
                raise Error(self.words.graph_too_large.format(positions=MOST_POSITIONS))
            # A generator of successors may change a board, and then put it back.
            kept = state if identity == state else copy.deepcopy(state)
            self.positions.append(_Position(kept, identity, turn))
        return index

    def _names(self) -> list[str]:
        """The states' own names. They add the player if a state is reached on both turns."""
        identities = {position.identity for position in self.positions}
        needs_player = len(identities) < len(self.positions)
        names = []
        counts: dict[str, int] = {}
        for position in self.positions:
            name = _name(position.state)
            if needs_player:
                name = f"({name}, {str(position.player).upper()})"
            counts[name] = counts.get(name, 0) + 1
            names.append(name if counts[name] == 1 else f"{name} #{counts[name]}")
        return names


def _ending(utility: Any) -> str:
    if utility > 0:
        return "max_wins"
    return "min_wins" if utility < 0 else "draws"
