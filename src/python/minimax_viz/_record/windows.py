"""Finding α and β among the arguments."""

from __future__ import annotations

from dataclasses import dataclass
from math import inf
from typing import Any

from .._values import is_number
from .._words import Error
from . import remarks
from .calls import MISSING, Call, Table
from .names import ALPHA_WORDS, words_of

# These are the words for α and for β, with the surest first.
NAMES = [
    (ALPHA_WORDS, {"beta", "β", "bêta", "béta"}),
    ({"lower", "low", "lo", "floor"}, {"upper", "high", "hi", "ceiling"}),
    ({"a"}, {"b"}),
]
# A starting bound of this size stands for infinity.
WIDE = 99


@dataclass
class Windows:
    alphas: list[Any]
    betas: list[Any]

    def of(self, call: Call) -> tuple[Any, Any] | None:
        """The call's α and β, if its function has them."""
        alpha = self.alphas[call.index]
        beta = self.betas[call.index]
        return None if alpha is MISSING or beta is MISSING else (alpha, beta)

    def are_negated(self, parents: list[Call]) -> bool:
        """Whether first children get their caller's window negated more often than unchanged."""
        votes = 0
        for call in parents:
            if window := self.of(call):
                alpha, beta = window
                handed_on = self.of(call.children[0])
                votes += (handed_on == (-beta, -alpha)) - (handed_on == window)
        return votes > 0


def read_windows(table: Table, alpha: str | None, beta: str | None) -> Windows | None:
    words = table.words
    if (alpha is None) != (beta is None):
        raise Error(words.half_a_window)

    fields: tuple[str, str] | None
    if alpha and beta:
        fields = (table.asked_for("alpha", alpha), table.asked_for("beta", beta))
    else:
        fields = _find(table)
    if fields is None:
        return None
    for name in fields:
        if not _is_numeric(table, name):
            raise Error(words.not_a_bound.format(name=name))

    alpha_field, beta_field = fields
    table.taken.update(fields)
    table.remarks.assumed.append(remarks.WINDOW_IS.format(alpha=alpha_field, beta=beta_field))
    # Some programs start from None.
    alphas = [-inf if value is None else value for value in table.columns[alpha_field]]
    betas = [inf if value is None else value for value in table.columns[beta_field]]
    return Windows(alphas, betas)


def _is_numeric(table: Table, name: str) -> bool:
    return all(value is None or is_number(value) for value in table.distinct(name))


def _find(table: Table) -> tuple[str, str] | None:
    """Names come first, so that a program that swaps α and β is not read the other way round."""
    numeric = [name for name in table.columns if "." not in name and _is_numeric(table, name)]
    for alpha_words, beta_words in NAMES:
        lows = [name for name in numeric if words_of(name) & alpha_words]
        highs = [name for name in numeric if words_of(name) & beta_words]
        if not lows or not highs:
            continue
        # `a` and `b` could as well be two heaps, unless they start on either side of zero.
        could_be = "a" not in alpha_words or _start_with_opposite_signs(table, lows[0], highs[0])
        if alpha_words is ALPHA_WORDS or (could_be and _is_handed_on(table, lows[0], highs[0])):
            return lows[0], highs[0]

    starts = {name: _first(table, name) or 0 for name in numeric}
    lows = [name for name in numeric if starts[name] <= -WIDE]
    highs = [name for name in numeric if starts[name] >= WIDE]
    if lows and highs:
        widest = max(highs, key=lambda name: starts[name])
        if _is_handed_on(table, lows[0], widest):
            return lows[0], widest
    return None


def _is_handed_on(table: Table, low: str, high: str) -> bool:
    """Whether most first children get their caller's two numbers, in either order or sign."""

    def sizes(call: Call) -> set[Any]:
        bounds = (table.columns[name][call.index] for name in (low, high))
        return {abs(bound) for bound in bounds if is_number(bound)}

    handed_on = sum(sizes(call) == sizes(call.children[0]) for call in table.parents)
    return 2 * handed_on >= len(table.parents)


def _start_with_opposite_signs(table: Table, low: str, high: str) -> bool:
    """A bound that starts at 0 or at None is taken to have its usual sign."""
    alpha = _first(table, low) or -1
    beta = _first(table, high) or 1
    return alpha * beta < 0


def _first(table: Table, name: str) -> Any:
    return next(value for value in table.columns[name] if value is not MISSING)
