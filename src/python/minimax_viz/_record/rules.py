"""The student's own rules. The recording only copies each state; they are applied afterwards."""

from __future__ import annotations

import copy
from collections.abc import Callable, Iterable
from types import CodeType
from typing import Any

from .._moves import Moves, move_text, score_text
from .._values import identity_of
from .._words import Error, Words
from .bytecode import parameters_of

# The field that holds the position of a function outside the recursion.
POSITION = "<position>"
# Besides the positions of the calls, so many are listed, so that a small game can be solved.
MOST_FURTHER_POSITIONS = 20_000


class Rules:
    def __init__(
        self,
        successors: Callable[[Any], Iterable[Any]],
        utility: Callable[[Any], Any],
        terminal: Callable[[Any], object] | None,
        state: str | None,
        words: Words,
    ) -> None:
        self._moves = Moves(successors, terminal)
        self._utility = utility
        self._words = words
        # Several names stand for the tuple of their values.
        self.names = [name.strip() for name in state.split(",")] if state else []
        self._states: list[Any] = []
        self._numbers: dict[Any, int] = {}
        self._listed: dict[int, dict[str, Any]] = {}

    def names_in(self, code: CodeType) -> list[str]:
        """The state is the first argument, unless it was named."""
        parameters = parameters_of(code)
        return self.names or [name for name in parameters if name != "self"][:1] or ["self"]

    def position_in(self, code: CodeType, variables: Any) -> int | None:
        """The number of the state in these variables, if they hold one that can be copied."""
        try:
            parts = [_value_at(name, variables) for name in self.names_in(code)]
            return self._number(parts[0] if len(parts) == 1 else tuple(parts))
        except Exception:
            return None

    def _number(self, state: Any) -> int:
        number = self._numbers.get(identity_of(state))
        if number is None:
            # The program may change its state in place, so only a copy can be kept.
            number = len(self._states)
            self._states.append(copy.deepcopy(state))
            self._numbers[identity_of(self._states[number])] = number
        return number

    def takes(self, number: int) -> bool:
        """Whether the rules can be applied to this position."""
        try:
            self._position(number)
        except Error:
            return False
        return True

    def positions(self, wanted: set[int]) -> list[dict[str, Any]]:
        """Lists the moves of these positions, and of as many as may be that they lead to."""
        listed: dict[int, dict[str, Any]] = {}
        waiting = sorted(wanted)
        met = set(wanted)
        for number in waiting:
            if len(listed) >= len(wanted) + MOST_FURTHER_POSITIONS:
                break
            listed[number] = self._position(number)
            for _, successor in listed[number]["moves"]:
                if successor not in met:
                    met.add(successor)
                    waiting.append(successor)
        return [listed.get(number, {}) for number in range(len(self._states))]

    def _position(self, number: int) -> dict[str, Any]:
        if number not in self._listed:
            self._listed[number] = self._apply(self._states[number])
        return self._listed[number]

    def _apply(self, state: Any) -> dict[str, Any]:
        try:
            moves = []
            for place, (move, successor) in enumerate(self._moves.of(state), start=1):
                label = move_text(successor if move is None else move) or str(place)
                moves.append((label, self._number(successor)))
            if moves:
                return {"moves": moves}
            utility = self._utility(state)
        except Exception as cause:
            raise Error(self._words.rules_fail.format(state=state, cause=cause)) from cause
        return {"moves": [], "utility": score_text("utility", utility, state, self._words)}


def _value_at(path: str, variables: Any) -> Any:
    name, *attributes = path.split(".")
    value = variables[name]
    for attribute in attributes:
        value = getattr(value, attribute)
    return value
