"""Our search on a Python game, whose tree is written out for the command."""

from __future__ import annotations

import json
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, TypeVar

from ._binary import MOST_LEVELS
from ._boards import Boards
from ._result import Result, searched
from ._values import Opaque, freeze, has_own, is_number, label, members, number_text
from ._words import Error, Words, words_for

State = TypeVar("State")

MOST_STATES = 600_000


def explore(
    start: State,
    successors: Callable[[State], Iterable[Any]],
    utility: Callable[[State], Any],
    estimate: Callable[[State], Any] | None = None,
    depth: int | None = None,
    *,
    terminal: Callable[[State], object] | None = None,
    player: Callable[[State], str] | None = None,
    **flags: object,
) -> Result:
    """Searches your game from `start`, to its end or to `depth`.

    `successors` gives new states, `(move, state)` pairs, or a dictionary of them. A game ends where it gives none,
    or where `terminal` is true. `utility` and `estimate` are MAX's. `player` gives "max" or "min"; without it, the
    players take turns. The command's flags are keywords.
    """
    words = words_for(flags.get("lang"))
    if flags.get("memo"):
        raise Error(words.no_memo)
    game = _Game(successors, utility, estimate, terminal, player, depth, words)
    game.visit(start, None, 0)
    return searched(game.as_json().encode(errors="replace"), {"depth": depth, **flags})


@dataclass
class _Game:
    successors: Callable[[Any], Iterable[Any]]
    utility: Callable[[Any], Any]
    estimate: Callable[[Any], Any] | None
    terminal: Callable[[Any], object] | None
    player: Callable[[Any], str] | None
    depth: int | None
    words: Words
    # In preorder: each node's level, its members, and the parts of its state that could be drawn.
    nodes: list[tuple[int, dict[str, Any], dict[str, Any]]] = field(default_factory=list)
    # Where a pair holds its state, once the first successor has shown it; -1 if there are no pairs.
    state_at: int | None = None

    def visit(self, state: Any, move: Any, level: int) -> None:
        if level > MOST_LEVELS or len(self.nodes) >= MOST_STATES:
            raise Error(self.words.game_too_large.format(states=MOST_STATES, levels=MOST_LEVELS))
        node = {"move": _text(move), "player": self.player and self.player(state)}
        self.nodes.append((level, node, _parts(state)))
        has_moves = False
        for next_move, next_state in (
            () if self.terminal and self.terminal(state) else self.moves(state)
        ):
            has_moves = True
            if level == self.depth:
                # A node has an estimate only if it has children. The search never reads this one.
                self.nodes.append((level + 1, {"move": _text(next_move), "value": "?"}, {}))
            else:
                self.visit(next_state, next_move, level + 1)
        if not has_moves:
            node["value"] = self.score("utility", self.utility(state), state)
        elif self.estimate and self.depth is not None:
            node["value"] = self.score("estimate", self.estimate(state), state)
        elif level == self.depth:
            raise Error(self.words.no_estimate)

    def moves(self, state: Any) -> Iterable[tuple[Any, Any]]:
        """Lazily, since a generator may change one board and put it back."""
        successors = self.successors(state)
        if isinstance(successors, Mapping):
            yield from successors.items()
            return
        for item in () if successors is None else successors:
            if self.state_at is None:
                self.state_at = _state_at(item, state)
            yield (
                (None, item)
                if self.state_at < 0
                else (item[1 - self.state_at], item[self.state_at])
            )

    def score(self, function: str, value: Any, state: Any) -> str:
        if not is_number(value) or value != value:
            raise Error(self.words.not_a_score.format(function=function, value=value, state=state))
        return number_text(value)

    def as_json(self) -> str:
        parts = [parts for _, _, parts in self.nodes if parts]
        pictures = ((key, Boards(own.get(key) for own in parts).rows) for key in parts[0])
        key, boards = next((picture for picture in pictures if picture[1]), ("", {}))
        pieces, previous = [], -1
        for level, node, own in self.nodes:
            if own:
                node["board" if boards else "name"] = (
                    boards[own.get(key)] if boards else own["label"]
                )
            written = json.dumps(
                {key: value for key, value in node.items() if value}, ensure_ascii=False
            )
            pieces.append(
                '"children": ['
                if level > previous >= 0
                else _closing(previous - level) + ",\n" * (level > 0)
            )
            pieces.append(written[:-1] + ", " * (written != "{}"))
            previous = level
        return "".join(pieces) + _closing(previous)


def _closing(levels: int) -> str:
    """Ends a leaf, and this many of the nodes above it."""
    return "}" + "]}" * levels if levels >= 0 else ""


def _text(value: Any) -> str | None:
    frozen = freeze(value)
    return label(
        str(value)
        if isinstance(frozen, Opaque) and has_own(value, "__str__", "__repr__")
        else frozen
    )


def _parts(state: Any) -> dict[str, Any]:
    """The state, and what it holds: `(board, player)` and `state.board` are drawn as their board."""
    held = members(state) or dict(
        zip("012", state) if isinstance(state, tuple) and len(state) <= 3 else ()
    )
    parts = {"": freeze(state), **{f".{name}": freeze(part) for name, part in held.items()}}
    return {**parts, "label": label(parts.get(".name")) or _text(state)}


def _nesting(value: Any) -> int:
    return 1 + max(map(_nesting, value), default=0) if isinstance(value, (list, tuple)) else 0


def _state_at(successor: Any, state: Any) -> int:
    """A state may itself be a pair, but then it is nested no deeper than the one before it."""
    is_state = type(successor) is type(state) and _nesting(successor) <= _nesting(state)
    if is_state or type(successor) not in (list, tuple) or len(successor) != 2:
        return -1
    return 0 if type(successor[0]) is type(state) and type(successor[1]) is not type(state) else 1
