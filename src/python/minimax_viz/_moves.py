"""Reading a game's rules, as `explore` and `record` take them."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any

from ._values import Opaque, freeze, has_own, is_number, label, number_text
from ._words import Error, Words


class _Successor(Enum):
    """What each item is that `successors` gives."""

    STATE = auto()
    MOVE_THEN_STATE = auto()
    STATE_THEN_MOVE = auto()


@dataclass
class Moves:
    successors: Callable[[Any], Iterable[Any]]
    terminal: Callable[[Any], object] | None
    # The first successor shows what all of them are.
    kind: _Successor | None = None

    def of(self, state: Any) -> Iterator[tuple[Any, Any]]:
        """Yields each move and its state lazily: a generator may change a board and put it back."""
        if self.terminal and self.terminal(state):
            return
        successors = self.successors(state)
        if successors is None:
            return
        if isinstance(successors, Mapping):
            yield from successors.items()
            return

        for item in successors:
            if self.kind is None:
                self.kind = _successor_kind(item, state)
            if self.kind is _Successor.STATE:
                yield None, item
            elif self.kind is _Successor.MOVE_THEN_STATE:
                yield item[0], item[1]
            else:
                yield item[1], item[0]


def score_text(function: str, value: Any, state: Any, words: Words) -> str:
    # Only NaN differs from itself.
    if not is_number(value) or value != value:
        raise Error(words.not_a_score.format(function=function, value=value, state=state))
    return number_text(value)


def move_text(value: Any) -> str | None:
    """A short text for a move or a state, if it has one."""
    frozen = freeze(value)
    if isinstance(frozen, Opaque) and has_own(value, "__str__", "__repr__"):
        return label(str(value))
    return label(frozen)


def _nesting(value: Any) -> int:
    if not isinstance(value, (list, tuple)):
        return 0
    return 1 + max(map(_nesting, value), default=0)


def _successor_kind(successor: Any, state: Any) -> _Successor:
    # A state may itself be a pair, but then it is nested no deeper than the one before it.
    is_like_state = type(successor) is type(state) and _nesting(successor) <= _nesting(state)
    is_pair = type(successor) in (list, tuple) and len(successor) == 2
    if is_like_state or not is_pair:
        return _Successor.STATE

    first, second = successor
    if type(first) is type(state) and type(second) is not type(state):
        return _Successor.STATE_THEN_MOVE
    return _Successor.MOVE_THEN_STATE
