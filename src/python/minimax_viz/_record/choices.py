"""What each call chose among its children's scores, and how well that fits each side."""

from __future__ import annotations

from collections.abc import Iterable
from enum import Enum
from itertools import islice
from typing import Any, NamedTuple

from .._values import is_number
from .calls import Call, descend

# How much a choice speaks against a side. A value that no child returned says less than the wrong
# child's does, since it may come from a game's end that is scored without a call.
NEAR_MISS = 0.4
MISS = 1.0
# For each choice that is kept, so many calls are looked at.
CALLS_FOR_A_CHOICE = 8
# A mean of floats may stray this far, for each unit of its size.
ROUNDING = 1e-9


class Side(Enum):
    """The values are those of the recording's format."""

    MAX = 0
    MIN = 1
    CHANCE = 2

    @property
    def opponent(self) -> Side:
        if self is Side.CHANCE:
            return self
        return Side.MIN if self is Side.MAX else Side.MAX


class Choice(NamedTuple):
    call: Call
    own: float
    received: list[float]
    # Its α and β, to which a fail-hard search clamps its value.
    window: tuple[float, float] | None

    @property
    def is_telling(self) -> bool:
        return min(self.received) != max(self.received)

    @property
    def is_like_a_mean(self) -> bool:
        mean = sum(self.received) / len(self.received)
        is_inside = min(self.received) < self.own < max(self.received)
        return is_inside and (self.own not in self.received or self.own == mean)


def choices_below(
    tops: list[Call], scores: list[Any], windows: list[Any], most: int
) -> list[Choice]:
    """A sample from each of these outermost calls."""
    choices: list[Choice] = []
    share = max(most // len(tops), CALLS_FOR_A_CHOICE)
    for top in tops:
        calls = islice(descend([top]), share * CALLS_FOR_A_CHOICE)
        choices += islice(_choices(calls, scores, windows), share)
    return choices


def _choices(calls: Iterable[Call], scores: list[Any], windows: list[Any]) -> Iterable[Choice]:
    for call in calls:
        numbers = [scores[call.index], *(scores[child.index] for child in call.children)]
        if call.children and all(map(is_number, numbers)):
            own, *received = map(_as_float, numbers)
            yield Choice(call, own, received, windows[call.index])


def _as_float(number: Any) -> float:
    try:
        return float(number)
    except OverflowError:
        return float("inf") if number > 0 else float("-inf")


def misfit(choice: Choice, side: Side) -> float:
    own = choice.own
    least = min(choice.received)
    greatest = max(choice.received)
    if side is Side.CHANCE:
        slack = ROUNDING * max(abs(own), 1)
        return 0 if own in choice.received or least - slack <= own <= greatest + slack else MISS

    best = greatest if side is Side.MAX else least
    if own == best:
        return 0
    if choice.window and own == min(max(best, choice.window[0]), choice.window[1]):
        return 0
    nearest = min(max(own, least), greatest)
    if least < own < greatest:
        nearest = min(choice.received, key=lambda value: abs(value - own))
    return NEAR_MISS if nearest == best else MISS


def _total(choices: list[Choice], side: Side) -> float:
    return sum(misfit(choice, side) for choice in choices)


def _averages(choices: list[Choice]) -> bool:
    means = [choice for choice in choices if choice.is_like_a_mean]
    telling = sum(choice.is_telling for choice in choices)
    # One child's value may be the mean by chance.
    is_shown = len(means) > 1 or any(choice.own not in choice.received for choice in means)
    return is_shown and 2 * len(means) >= telling and _total(choices, Side.CHANCE) == 0


def sides_by_choices(
    classes: list[Any], choices: dict[Any, list[Choice]], usual: dict[Any, Side], *, is_stated: bool
) -> dict[Any, Side]:
    """Each class's side. Two players are always opponents, whatever they choose."""
    sides = {}
    for value in classes:
        own = choices.get(value, [])
        side = usual.get(value, Side.MIN)
        is_said = is_stated and value in usual
        if _averages(own) and len(classes) > 1 and not (is_said and side is Side.MAX):
            side = Side.CHANCE
        elif not is_said:
            is_other_better = _total(own, side.opponent) < _total(own, side)
            side = side.opponent if is_other_better else side
        sides[value] = side

    if len(classes) == 2 and len(set(sides.values())) == 1:
        first, second = classes
        first_side = usual.get(first, usual.get(second, Side.MIN).opponent)
        return {first: first_side, second: first_side.opponent}
    return sides
