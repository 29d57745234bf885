"""Finding the score in what the calls return.

A slot is the index or the key of an item in a result that holds several.
"""

from __future__ import annotations

from typing import Any

from .._values import Pairs, is_number
from .._words import Error
from . import remarks
from .calls import MISSING, UNFINISHED, Call, Table, sample
from .names import words_of

SCORE_WORDS = {"score", "value", "val", "v", "utility", "eval", "evaluation", "valeur"}

# How much each sign counts that a slot holds the score. Coming from a child counts for 1.
WEIGHT_OF_NAME = 3
WEIGHT_OF_NUMBERS = 2
WEIGHT_OF_VARIETY = 0.25
WEIGHT_OF_CHOICE = 0.5
# This one counts against it.
WEIGHT_OF_BEING_A_MOVE = 2
# A slot whose evidence is this close to the best one's is pointed out.
CLOSE_EVIDENCE = 0.1


def read_scores(table: Table, asked: int | str | None) -> list[Any]:
    """For each call a number, None if it lost its value, or MISSING if that is not known."""
    slot = _score_slot(table, asked)
    if slot is not None:
        table.remarks.assumed.append(remarks.SCORE_IS_ITEM.format(place=slot))
    return [_score(call.result, slot) for call in table.calls]


def _score_slot(table: Table, asked: int | str | None) -> Any:
    """Gives None if the score is the result itself."""
    results = dict.fromkeys(call.result for call in table.calls if isinstance(call.result, tuple))
    slots = list(dict.fromkeys(slot for result in results for slot in _slots(result)))
    if asked is not None:
        if all(_item(result, asked) is MISSING for result in results):
            told = ", ".join(map(repr, slots)) or "None"
            raise Error(table.words.no_such_score.format(score=asked, places=told))
        return asked
    if not slots:
        return None

    # A root that returns only its move is no evidence of where a score is.
    children = (child for call in table.parents for child in call.children)
    has_inner_tuples = any(isinstance(child.result, tuple) for child in children)
    is_bare = not has_inner_tuples and any(is_number(call.result) for call in table.calls)
    if not is_bare or any(map(_is_named, slots)) or _roots_hold_score(table, slots):
        return _likeliest(table, slots)
    return None


def _slots(result: tuple[Any, ...]) -> list[Any]:
    if isinstance(result, Pairs):
        return [key for key, _ in result]
    return list(range(len(result)))


def _item(result: tuple[Any, ...], slot: Any) -> Any:
    if isinstance(result, Pairs):
        by_key = dict(result)
        if slot in by_key:
            return by_key[slot]
        result = tuple(value for _, value in result)
    if isinstance(slot, int) and -len(result) <= slot < len(result):
        return result[slot]
    return MISSING


def _score(result: Any, slot: Any) -> Any:
    if isinstance(result, tuple):
        result = _item(result, slot)
    if result is None or is_number(result):
        return result
    return int(result) if isinstance(result, bool) else MISSING


def _is_named(slot: Any) -> bool:
    return isinstance(slot, str) and bool(words_of(slot) & SCORE_WORDS)


def _roots_hold_score(table: Table, slots: list[Any]) -> bool:
    """Whether each root's tuple has one number. With two, as in `(row, column)`, it is a move."""
    for top in table.tops:
        if isinstance(top.result, tuple):
            numbers = sum(is_number(_item(top.result, slot)) for slot in slots)
            if numbers != 1:
                return False
    return True


def _likeliest(table: Table, slots: list[Any]) -> Any:
    # A tie goes to the first slot tried. `(score, move)` and `[row, column, score]` are usual.
    if len(slots) != 2:
        slots = slots[::-1]

    returned = sample([call for call in table.calls if call.result is not UNFINISHED])
    evidence = {slot: _evidence(table, returned, slot) for slot in slots}
    best, *others = sorted(slots, key=lambda slot: evidence[slot], reverse=True)
    if others and evidence[best] - evidence[others[0]] < CLOSE_EVIDENCE:
        table.remarks.assumed.append(remarks.SCORE_IN_DOUBT.format(place=others[0]))
        table.remarks.is_unsure = True
    return best


def _evidence(table: Table, returned: list[Call], slot: Any) -> float:
    """A score is always a number, is a child's best or worst, and differs among the leaves."""
    share_of_numbers = sum(_size(call, slot) is not None for call in returned) / len(returned)

    parents = [call for call in table.parents if _size(call, slot) is not None]
    inherited = 0
    chosen = 0
    moves = 0
    for call in parents:
        own = _score(call.result, slot)
        received = [_score(child.result, slot) for child in call.children]
        numbers = [score for score in received if is_number(score)]
        inherited += abs(own) in map(abs, numbers)
        chosen += bool(numbers) and abs(own) in (abs(min(numbers)), abs(max(numbers)))
        moves += any(_is_move_to(own, child, slot) for child in call.children)
    from_children = inherited + WEIGHT_OF_CHOICE * chosen - WEIGHT_OF_BEING_A_MOVE * moves

    at_leaves = {_score(call.result, slot) for call in returned if not call.children}
    return (
        WEIGHT_OF_NAME * _is_named(slot)
        + WEIGHT_OF_NUMBERS * share_of_numbers
        + from_children / max(len(parents), 1)
        + WEIGHT_OF_VARIETY * (len(at_leaves) > 1)
    )


def _is_move_to(number: Any, child: Call, slot: Any) -> bool:
    """In a tree of lists, a loop's variable may be a leaf, which is its own score."""
    return number in child.move and number != _score(child.result, slot)


def _size(call: Call, slot: Any) -> Any:
    """The number in this slot without its sign, which negamax changes."""
    score = _score(call.result, slot)
    return abs(score) if is_number(score) else None
