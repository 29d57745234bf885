"""Our search on a Python game, whose tree is written out for the command."""

from __future__ import annotations

import json
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Any, TypeVar

from ._binary import MOST_LEVELS
from ._boards import Boards, Rows
from ._graph import Walk
from ._moves import Moves, move_text, score_text
from ._result import Result, searched
from ._values import MOST_PARTS, freeze, label, members
from ._words import Error, Words, words_for

State = TypeVar("State")

MOST_STATES = 600_000


def explore(
    start: State,
    successors: Callable[[State], Iterable[Any]],
    utility: Callable[[State], Any] | None = None,
    estimate: Callable[[State], Any] | None = None,
    depth: int | None = None,
    *,
    terminal: Callable[[State], object] | None = None,
    player: Callable[[State], str] | None = None,
    **flags: object,
) -> Result:
    """Searches your game from `start`, to its end or to `depth`.

    `successors` gives new states, `(move, state)` pairs, or a dictionary of them. A game ends where
    it gives none, or where `terminal` is true. `utility` and `estimate` are MAX's. `player` gives
    "max" or "min"; without it, the players take turns. The command's flags are keywords.

    With `graph=True` each position is reached once, so the game may have cycles. There only the
    sign of `utility` counts, and without it whoever cannot move has lost.
    """
    words = words_for(flags.get("lang"))
    needs_estimates = depth is not None or bool(flags.get("deepen"))
    moves = Moves(successors, terminal)
    game = _Game(moves, utility or _no_score, estimate, player, depth, needs_estimates, words)
    if flags.get("graph"):
        return game.solve_graph(start, utility is not None, {"depth": depth, **flags})
    if utility is None:
        raise Error(words.no_utility)
    if flags.get("memo"):
        raise Error(words.no_memo)
    game.visit(start, move=None, level=0)
    _add_pictures(game.nodes)
    tree = _as_json(game.nodes).encode(errors="replace")
    return searched(tree, {"depth": depth, **flags})


def _no_score(state: object) -> None:
    """Stands for a utility that is never asked for."""


@dataclass
class _Node:
    level: int
    # The members of its JSON object, children aside.
    written: dict[str, Any]
    # The parts of its state that could be a board. A node past the depth has no state.
    parts: dict[str, Any] = field(default_factory=dict)


@dataclass
class _Game:
    moves: Moves
    utility: Callable[[Any], Any]
    estimate: Callable[[Any], Any] | None
    player: Callable[[Any], str] | None
    depth: int | None
    # Whether every inner node needs its estimate, as it does for a depth or for deepening.
    needs_estimates: bool
    words: Words
    # Each node comes before its children.
    nodes: list[_Node] = field(default_factory=list)

    def solve_graph(self, start: Any, has_utility: bool, flags: dict[str, object]) -> Result:
        def next_states(state: Any) -> Iterable[Any]:
            return (next_state for _, next_state in self.moves.of(state))

        def checked_utility(state: Any) -> Any:
            value = self.utility(state)
            score_text("utility", value, state, self.words)
            return value

        walk = Walk(next_states, self.player, self.words)
        return walk.solve(start, checked_utility if has_utility else None, flags)

    def visit(self, state: Any, move: Any, level: int) -> None:
        if level > MOST_LEVELS or len(self.nodes) >= MOST_STATES:
            raise Error(self.words.game_too_large.format(states=MOST_STATES, levels=MOST_LEVELS))

        written = {"move": move_text(move), "player": self.player(state) if self.player else None}
        self.nodes.append(_Node(level, written, _parts(state)))

        has_moves = False
        for next_move, next_state in self.moves.of(state):
            has_moves = True
            if level == self.depth:
                # A node has an estimate only if it has children. The search never reads this one.
                self.nodes.append(_Node(level + 1, {"move": move_text(next_move), "value": "?"}))
            else:
                self.visit(next_state, next_move, level + 1)

        if not has_moves:
            written["value"] = score_text("utility", self.utility(state), state, self.words)
        elif self.estimate and self.needs_estimates:
            written["value"] = score_text("estimate", self.estimate(state), state, self.words)
        elif level == self.depth:
            raise Error(self.words.no_estimate)


def _add_pictures(nodes: list[_Node]) -> None:
    """Gives each state a board if some part of them all is one, or else a name."""
    with_state = [node for node in nodes if node.parts]
    for key in with_state[0].parts:
        boards: dict[Any, Rows] = Boards(node.parts.get(key) for node in with_state).rows
        if boards:
            for node in with_state:
                node.written["board"] = boards[node.parts.get(key)]
            return

    for node in with_state:
        node.written["name"] = node.parts["label"]


def _as_json(nodes: list[_Node]) -> str:
    """Writes node by node, since `json.dumps` would run out of stack on a deep tree."""
    pieces = [_unclosed_object(nodes[0])]
    for previous, node in zip(nodes, nodes[1:]):
        if node.level > previous.level:
            pieces.append('"children": [')
        else:
            pieces.append(_closing(previous.level - node.level) + ",\n")
        pieces.append(_unclosed_object(node))
    pieces.append(_closing(nodes[-1].level))
    return "".join(pieces)


def _unclosed_object(node: _Node) -> str:
    """The node's JSON, ready for one more member. The command accepts a trailing comma."""
    present = {key: value for key, value in node.written.items() if value}
    if not present:
        return "{"
    return json.dumps(present, ensure_ascii=False).removesuffix("}") + ", "


def _closing(levels: int) -> str:
    """Ends a leaf, and this many of the nodes above it."""
    return "}" + "]}" * levels


def _parts(state: Any) -> dict[str, Any]:
    """The state and what it holds, so that `(board, player)` or `state.board` can be drawn."""
    held = members(state)
    if not held and isinstance(state, tuple) and len(state) <= MOST_PARTS:
        held = {str(index): part for index, part in enumerate(state)}

    parts = {"": freeze(state)}
    for name, part in held.items():
        parts[f".{name}"] = freeze(part)
    # The label names the node, unless it is a board itself, as what `__str__` gives may be.
    parts["label"] = label(parts.get(".name")) or move_text(state)
    return parts
