"""Finding α and β among the arguments, and telling negamax from minimax."""

from __future__ import annotations

from dataclasses import dataclass
from math import inf
from typing import Any

from .._values import is_number
from .._words import Error
from .calls import MISSING, Call, Table
from .names import names_a_side, words_of

# These are the words for α and for β, with the surest first.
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

    def of(self, call: Call) -> tuple[Any, Any] | None:
        """The call's α and β, if its function has them."""
        alpha = self.alphas[call.index]
        beta = self.betas[call.index]
        return None if alpha is MISSING or beta is MISSING else (alpha, beta)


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
        table.assumed.append(words.no_window)
        return None
    for name in fields:
        if not _is_numeric(table, name):
            raise Error(words.not_a_bound.format(name=name))

    alpha_field, beta_field = fields
    table.assumed.append(words.window_is.format(alpha=alpha_field, beta=beta_field))
    # Some programs start from None.
    alphas = [-inf if value is None else value for value in table.columns[alpha_field]]
    betas = [inf if value is None else value for value in table.columns[beta_field]]
    return Windows(fields, alphas, betas)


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
        if "a" not in alpha_words or _start_with_opposite_signs(table, lows[0], highs[0]):
            return lows[0], highs[0]

    starts = {name: _first(table, name) or 0 for name in numeric}
    lows = [name for name in numeric if starts[name] <= -WIDE]
    highs = [name for name in numeric if starts[name] >= WIDE]
    if lows and highs:
        return lows[0], max(highs, key=lambda name: starts[name])
    return None


def _start_with_opposite_signs(table: Table, low: str, high: str) -> bool:
    """A bound that starts at 0 or at None is taken to have its usual sign."""
    alpha = _first(table, low) or -1
    beta = _first(table, high) or 1
    return alpha * beta < 0


def _first(table: Table, name: str) -> Any:
    return next(value for value in table.columns[name] if value is not MISSING)


def is_negamax(table: Table, scores: list[Any], windows: Windows | None) -> bool:
    """Names decide before values do: a `negamax` that forgets its minus sign is still one."""
    names = [function.name for function in table.functions]
    if any("nega" in name.lower() for name in names):
        return True
    if any(map(names_a_side, names)):
        return False
    if any(function.negates_a_call for function in table.functions):
        return True

    votes = 0
    telling_calls = 0
    for call in table.parents:
        own = scores[call.index]
        # Zero is its own opposite, and so tells nothing.
        if is_number(own) and own != 0:
            received = [scores[child.index] for child in call.children]
            votes += (-own in received) - (own in received)
            telling_calls += 1
        if windows:
            votes += _window_vote(windows, call)

    # A value may be the opposite of a child's by chance, so most of the calls must agree.
    return votes > telling_calls / 2


def _window_vote(windows: Windows, call: Call) -> int:
    """Gives 1 if the first child gets the window negated, and -1 if it gets it unchanged."""
    window = windows.of(call)
    if window is None:
        return 0
    alpha, beta = window
    handed_on = windows.of(call.children[0])
    return (handed_on == (-beta, -alpha)) - (handed_on == window)
