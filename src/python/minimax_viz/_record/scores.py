"""Finding the score in what the calls return."""

from __future__ import annotations

from typing import Any

from .._values import Pairs, is_number
from .._words import Error
from .calls import MISSING, UNFINISHED, Call, Table, sample, words_of

SCORE_WORDS = {"score", "value", "val", "v", "utility", "eval", "evaluation", "valeur"}


def read_scores(table: Table, asked: int | str | None) -> list[Any]:
    """For each call a number, None if it lost its value, or MISSING if that is not known."""
    words, results = (
        table.words,
        dict.fromkeys(call.result for call in table.calls if isinstance(call.result, tuple)),
    )
    places = list(dict.fromkeys(place for result in results for place in _places(result)))
    if asked is not None and not any(_at(result, asked) is not MISSING for result in results):
        raise Error(
            words.no_such_score.format(score=asked, places=", ".join(map(repr, places)) or "None")
        )
    # A root that returns only its move is no evidence of where a score is.
    has_inner_tuples = any(
        isinstance(child.result, tuple) for call in table.parents for child in call.children
    )
    is_bare = not has_inner_tuples and any(is_number(call.result) for call in table.calls)
    place = asked
    if (
        asked is None
        and places
        and (
            not is_bare or any(_is_named(place) for place in places) or _holds_score(table, places)
        )
    ):
        place = _likeliest(table, places)
    table.assumed.append(
        words.score_is_result if place is None else words.score_is_item.format(place=place)
    )
    scores = [_score(call.result, place) for call in table.calls]
    unread = [
        call
        for call, score in zip(table.calls, scores)
        if score is MISSING and call.result is not UNFINISHED
    ]
    if unread:
        table.assumed.append(
            words.unread_results.format(count=len(unread), name=unread[0].function.name)
        )
    return scores


def _places(result: tuple[Any, ...]) -> list[Any]:
    return [key for key, _ in result] if isinstance(result, Pairs) else list(range(len(result)))


def _at(result: tuple[Any, ...], place: Any) -> Any:
    if isinstance(result, Pairs):
        if place in dict(result):
            return dict(result)[place]
        result = tuple(value for _, value in result)
    return (
        result[place] if isinstance(place, int) and -len(result) <= place < len(result) else MISSING
    )


def _score(result: Any, place: Any) -> Any:
    if isinstance(result, tuple):
        result = _at(result, place)
    if result is None or is_number(result):
        return result
    return int(result) if isinstance(result, bool) else MISSING


def _is_named(place: Any) -> bool:
    return isinstance(place, str) and bool(words_of(place) & SCORE_WORDS)


def _holds_score(table: Table, places: list[Any]) -> bool:
    """Whether tuples that only the root returns pair a score with a move, where `(row, column)` is just a move."""
    roots = [call for call in table.tops if isinstance(call.result, tuple)]
    return all(sum(is_number(_at(call.result, place)) for place in places) == 1 for call in roots)


def _likeliest(table: Table, places: list[Any]) -> Any:
    """A score is always a number, comes from a child, and differs among the leaves. Being the best one is not asked."""
    returned = sample([call for call in table.calls if call.result is not UNFINISHED])

    def size(call: Call, place: Any) -> Any:
        score = _score(call.result, place)
        return abs(score) if is_number(score) else None

    def evidence(place: Any) -> float:
        numbers = sum(size(call, place) is not None for call in returned) / len(returned)
        parents = [call for call in table.parents if size(call, place) is not None]
        inherited = sum(
            size(call, place) in [size(child, place) for child in call.children] for call in parents
        )
        varies = len({_score(call.result, place) for call in returned if not call.children}) > 1
        return 3 * _is_named(place) + 2 * numbers + inherited / max(len(parents), 1) + varies / 4

    # Where nothing tells, `(score, move)` and `[row, column, score]` are the usual orders.
    weights = {place: evidence(place) for place in (places if len(places) == 2 else places[::-1])}
    best, *others = sorted(weights, key=weights.__getitem__, reverse=True)
    if others and weights[best] - weights[others[0]] < 0.1:
        table.assumed.append(table.words.score_in_doubt.format(place=others[0]))
    return best
