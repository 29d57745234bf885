"""Finding α and β among the arguments, and telling negamax from minimax."""

from __future__ import annotations

from dataclasses import dataclass
from math import inf
from typing import Any

from .._values import is_number
from .._words import Error
from .calls import MISSING, Table, says_max, words_of

NAMES = [
    ({"alpha", "alfa", "α"}, {"beta", "β", "bêta", "béta"}),
    ({"lower", "low", "lo", "floor"}, {"upper", "high", "hi", "ceiling"}),
    ({"a"}, {"b"}),
]
# A starting bound of this size stands for infinity.
WIDE = 99


@dataclass
class Windows:
    fields: tuple[str, str]
    alphas: list[Any]
    betas: list[Any]


def read_windows(table: Table, alpha: str | None, beta: str | None) -> Windows | None:
    words = table.words
    if (alpha is None) != (beta is None):
        raise Error(words.half_a_window)
    fields = (
        (table.asked_for("alpha", alpha), table.asked_for("beta", beta))
        if alpha and beta
        else _find(table)
    )
    if fields is None:
        table.assumed.append(words.no_window)
        return None
    for name in fields:
        if not _is_numeric(table, name):
            raise Error(words.not_a_bound.format(name=name))
    table.assumed.append(words.window_is.format(alpha=fields[0], beta=fields[1]))
    # Some programs start from None.
    alphas, betas = (
        [limit if value is None else value for value in table.columns[name]]
        for name, limit in zip(fields, (-inf, inf))
    )
    return Windows(fields, alphas, betas)


def _is_numeric(table: Table, name: str) -> bool:
    return all(value is None or is_number(value) for value in table.distinct(name))


def _find(table: Table) -> tuple[str, str] | None:
    """By their names first, so that a program that swaps them is not read the other way round."""
    numeric = [name for name in table.columns if "." not in name and _is_numeric(table, name)]
    for lows, highs in NAMES:
        low, high = ([name for name in numeric if words_of(name) & own] for own in (lows, highs))
        # `a` and `b` could as well be two heaps.
        if (
            low
            and high
            and (
                "a" not in lows or (_first(table, low[0]) or -1) * (_first(table, high[0]) or 1) < 0
            )
        ):
            return low[0], high[0]
    low = [name for name in numeric if (_first(table, name) or 0) <= -WIDE]
    high = [name for name in numeric if (_first(table, name) or 0) >= WIDE]
    if low and high:
        return low[0], max(high, key=lambda name: _first(table, name))
    return None


def _first(table: Table, name: str) -> Any:
    return next(value for value in table.columns[name] if value is not MISSING)


def is_negamax(table: Table, scores: list[Any], windows: Windows | None) -> bool:
    """Names decide before values do: a `negamax` that forgets its minus sign is still one."""
    names = [function.name for function in table.functions]
    if any("nega" in name.lower() for name in names):
        return True
    if any(says_max(name) is not None for name in names):
        return False
    votes = 0
    for call in table.parents:
        own, received = scores[call.index], [scores[child.index] for child in call.children]
        if is_number(own):
            votes += (-own in received) - (own in received)
        if windows and MISSING not in (
            alpha := windows.alphas[call.index],
            beta := windows.betas[call.index],
        ):
            first = (windows.alphas[call.children[0].index], windows.betas[call.children[0].index])
            votes += (first == (-beta, -alpha)) - (first == (alpha, beta))
    # A value may equal the opposite of a child's by chance, so most of the calls that can tell must agree.
    telling = sum(
        bool(is_number(scores[call.index]) and scores[call.index]) for call in table.parents
    )
    return 2 * votes > telling or any(function.negates_a_call for function in table.functions)
