"""Working out where MAX moves. What a name says is never overturned by the values, which may be the bug."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from .._values import freeze, is_number
from .._words import Error
from .calls import MISSING, Call, Table, descend, says_max, words_of

PLAYER_WORDS = {
    "player",
    "turn",
    "color",
    "colour",
    "side",
    "sign",
    "agent",
    "mark",
    "who",
    "joueur",
    "tour",
    "camp",
}
DEPTH_WORDS = {"depth", "level", "ply", "profondeur", "height"}
CHANCE_WORDS = {"exp", "expect", "expected", "chance", "avg", "average", "hasard"}
USUAL_MAXIMIZERS = ("X", "x", "AI", "ai", "computer", "white", "WHITE", True)

# For each call, whether MAX moves; None where the players are taken to alternate.
Turns = list["bool | None"]


@dataclass
class Asked:
    field: str | None
    maximizer: Any
    root: str | None


def read_turns(
    table: Table, scores: list[Any], negates: bool, asked: Asked
) -> tuple[Turns, str | None]:
    """What the program itself says of each call, and the field that says it."""
    words, nothing = table.words, Turns([None]) * len(table.calls)
    for function in table.functions:
        if words_of(function.name) & CHANCE_WORDS:
            raise Error(words.chance.format(name=function.name))
    sides = {function: says_max(function.name) for function in table.functions}
    field = table.asked_for("player", asked.field) if asked.field else _find(table)
    if asked.root and not asked.field and asked.maximizer is None:
        return nothing, field
    if not asked.field and asked.maximizer is None and set(sides.values()) - {None}:
        turns: Turns = [sides[call.function] for call in table.calls]
        named = dict.fromkeys(
            f"{'MAX' if side else 'MIN'} = {own.name}"
            for own, side in sides.items()
            if side is not None
        )
        table.assumed.append(words.players_by_name.format(names=", ".join(named)))
    elif field:
        turns = _by_field(table, scores, negates, field, freeze(asked.maximizer))
    elif asked.maximizer is not None:
        raise Error(words.maximizer_needs_player)
    else:
        constant = (
            name
            for name in table.columns
            if name.lower() in PLAYER_WORDS and len(table.distinct(name)) == 1
        )
        table.assumed += [
            words.player_never_changes.format(field=name) for name in constant if table.parents
        ]
        return nothing, None
    if _is_stuck(table, turns):
        table.assumed.append(words.turn_never_passes)
    elif not negates:
        return turns, field
    for top in table.tops:
        nothing[top.index] = turns[top.index]
    return nothing, field


def _find(table: Table) -> str | None:
    def rank(name: str) -> float:
        values, column = table.distinct(name), table.columns[name]
        if words_of(name) & DEPTH_WORDS or not all(
            isinstance(value, (int, float, str)) for value in values
        ):
            return 0
        pairs = [
            (column[a], column[b]) for a, b in table.edges if MISSING not in (column[a], column[b])
        ]
        changes = sum(before != after for before, after in pairs) / max(len(pairs), 1)
        if says_max(name) is not None and values <= {True, False} and (changes or "." not in name):
            return 4
        if "agent" in words_of(name) and len(values) > 1 and 0 in values:
            return 3
        if len(values) != 2:
            return 0
        # A bug may keep the turn from passing, but a field of no telling name has to alternate.
        is_telling = (
            words_of(name) & PLAYER_WORDS
            or all(isinstance(value, bool) for value in values)
            and "." not in name
        )
        return 1 + changes if is_telling and changes else float(changes == 1)

    ranks = {name: rank(name) for name in table.columns}
    return max(ranks, key=ranks.__getitem__) if any(ranks.values()) else None


def _by_field(table: Table, scores: list[Any], negates: bool, field: str, asked: Any) -> Turns:
    column, words = table.columns[field], table.words
    values = [value for value in dict.fromkeys(column) if value is not MISSING]
    if asked is not None and asked not in values and len(values) > 1:
        raise Error(
            words.no_such_maximizer.format(
                maximizer=asked, field=field, values=", ".join(map(repr, values[:9]))
            )
        )
    stated = asked if asked is not None else _stated(field, values)
    maximizer = stated
    if stated is None:
        first = values[-1] if len(table.tops) > 1 else values[0]
        maximizer = (
            first
            if negates
            else next((value for value in values if value in USUAL_MAXIMIZERS), first)
        )
    turns: Turns = [None if value is MISSING else value == maximizer for value in column]
    others = [value for value in values if value != maximizer]
    is_reversed = not negates and len(others) == 1 and _is_reversed(table.parents, scores, turns)
    if is_reversed and stated is None:
        maximizer, turns = others[0], [None if turn is None else not turn for turn in turns]
    sentence = words.player_fits if stated is None and not negates else words.player_is
    table.assumed.append(sentence.format(field=field, value=maximizer))
    if (
        stated is None
        and not negates
        and len(others) == 1
        and math.prod(_leaning(table.parents, scores, turns)) > 0
    ):
        table.assumed.append(
            words.player_in_doubt.format(value=next(own for own in values if own != maximizer))
        )
    if is_reversed and stated is not None and asked is None:
        table.assumed.append(words.players_look_swapped.format(value=others[0]))
    return turns


def _stated(field: str, values: list[Any]) -> Any:
    """MAX's value, if the field's name or its values say which it is."""
    if says_max(field) is not None and set(values) <= {True, False}:
        return says_max(field)
    if "agent" in words_of(field) and 0 in values:
        return 0
    if set(values) == {1, -1}:
        return 1
    return next((value for value in values if isinstance(value, str) and says_max(value)), None)


def _leaning(parents: Sequence[Call], scores: list[Any], turns: Turns) -> tuple[int, int]:
    """For MAX's calls and for MIN's, how much more often they return their greatest value than their least."""
    leaning = {True: 0, False: 0}
    for call in parents:
        own, turn, received = (
            scores[call.index],
            turns[call.index],
            [scores[child.index] for child in call.children],
        )
        if turn is not None and is_number(own) and all(map(is_number, received)):
            leaning[turn] += (own == max(received)) - (own == min(received))
    return leaning[True], leaning[False]


def _is_reversed(parents: Sequence[Call], scores: list[Any], turns: Turns) -> bool:
    """Whether each side does what the other should. If just one does, that is a bug and not another reading."""
    of_max, of_min = _leaning(parents, scores, turns)
    return of_max <= 0 <= of_min and of_max != of_min


def _is_stuck(table: Table, turns: Turns) -> bool:
    """Some games give extra turns, but in none does a player never hand the turn over."""
    pairs = {(turns[parent], turns[child]) for parent, child in table.edges}
    return any(
        {after for before, after in pairs if before is side} == {side} for side in (True, False)
    )


def fill_turns(
    tops: list[Call], scores: list[Any], turns: Turns, first: bool, may_swap: bool
) -> None:
    """Completes one search's turns by alternation, from `first` at its outermost calls."""
    is_guess = may_swap and all(turns[top.index] is None for top in tops)
    for top in tops:
        if turns[top.index] is None:
            turns[top.index] = first
    parents = [call for call in descend(tops) if call.children]
    for call in parents:
        for child in call.children:
            if turns[child.index] is None:
                turns[child.index] = not turns[call.index]
    if is_guess and _is_reversed(parents, scores, turns):
        for call in descend(tops):
            turns[call.index] = not turns[call.index]
