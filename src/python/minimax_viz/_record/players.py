"""Working out where MAX moves.

What a name says is never overturned by the values, which may be where the fault is.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from .._values import freeze, is_number
from .._words import Error
from .calls import MISSING, Call, Table, descend
from .names import DEPTH_WORDS, names_a_side, says_max, words_of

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
CHANCE_WORDS = {"exp", "expect", "expected", "chance", "avg", "average", "hasard"}
USUAL_MAXIMIZERS = ("X", "x", "AI", "ai", "computer", "white", "WHITE", True)

# An error lists no more of a field's values than this.
MOST_VALUES_TOLD = 9

# How surely a field says who moves. One with a telling name gains up to 1 by alternating.
RANK_OF_MAX_FLAG = 4
RANK_OF_AGENT_INDEX = 3
RANK_OF_TWO_VALUES = 1
NO_RANK = 0

# For each call, whether MAX moves; None where the players are taken to alternate.
Turns = list["bool | None"]


@dataclass
class Asked:
    """What the keywords `player`, `maximizer` and `root` say."""

    field: str | None
    maximizer: Any
    root: str | None


def read_turns(
    table: Table, scores: list[Any], negates: bool, asked: Asked
) -> tuple[Turns, str | None]:
    """What the program itself says of each call, and the field that says it."""
    words = table.words
    for function in table.functions:
        if words_of(function.name) & CHANCE_WORDS:
            raise Error(words.chance.format(name=function.name))

    unknown: Turns = [None] * len(table.calls)
    field = table.asked_for("player", asked.field) if asked.field else _find_field(table)
    asks_for_field = asked.field or asked.maximizer is not None
    if asked.root and not asks_for_field:
        return unknown, field

    if not asks_for_field and any(names_a_side(function.name) for function in table.functions):
        turns = _by_function_name(table)
    elif field:
        turns = _by_field(table, scores, negates, field, freeze(asked.maximizer))
    elif asked.maximizer is not None:
        raise Error(words.maximizer_needs_player)
    else:
        _note_constant_players(table)
        return unknown, None

    if _is_stuck(table, turns):
        table.assumed.append(words.turn_never_passes)
    elif not negates:
        return turns, field

    # Only the outermost calls are believed. Below them, the players are held to taking turns.
    for top in table.tops:
        unknown[top.index] = turns[top.index]
    return unknown, field


def _by_function_name(table: Table) -> Turns:
    sides = {function: says_max(function.name) for function in table.functions}
    told = []
    for function, is_max in sides.items():
        if is_max is not None:
            told.append(f"{side_name(is_max)} = {function.name}")
    table.assumed.append(table.words.players_by_name.format(names=", ".join(dict.fromkeys(told))))
    return [sides[call.function] for call in table.calls]


def side_name(is_max: bool | None) -> str:
    return "MAX" if is_max else "MIN"


def _note_constant_players(table: Table) -> None:
    for name in table.columns:
        if name.lower() in PLAYER_WORDS and len(table.distinct(name)) == 1 and table.parents:
            table.assumed.append(table.words.player_never_changes.format(field=name))


def _find_field(table: Table) -> str | None:
    ranks = {name: _rank(table, name) for name in table.columns}
    if not any(ranks.values()):
        return None
    return max(ranks, key=lambda name: ranks[name])


def _rank(table: Table, name: str) -> float:
    values = table.distinct(name)
    name_words = words_of(name)
    are_simple = all(isinstance(value, (int, float, str)) for value in values)
    if name_words & DEPTH_WORDS or not are_simple:
        return NO_RANK

    alternation = _share_of_changes(table, name)
    is_parameter = "." not in name
    if names_a_side(name) and values <= {True, False} and (alternation or is_parameter):
        return RANK_OF_MAX_FLAG
    if "agent" in name_words and len(values) > 1 and 0 in values:
        return RANK_OF_AGENT_INDEX
    if len(values) != 2:
        return NO_RANK

    # A fault may keep the turn from passing, but a field of no telling name has to alternate.
    is_flag = is_parameter and all(isinstance(value, bool) for value in values)
    if (name_words & PLAYER_WORDS or is_flag) and alternation:
        return RANK_OF_TWO_VALUES + alternation
    return RANK_OF_TWO_VALUES if alternation == 1 else NO_RANK


def _share_of_changes(table: Table, name: str) -> float:
    """How often a field differs between a call and its child, from 0 to 1."""
    column = table.columns[name]
    pairs = [(column[parent], column[child]) for parent, child in table.edges]
    changed = [before != after for before, after in pairs if MISSING not in (before, after)]
    return sum(changed) / max(len(changed), 1)


def _by_field(table: Table, scores: list[Any], negates: bool, field: str, asked: Any) -> Turns:
    """`asked` is the field's value for MAX, if the user gave it."""
    words = table.words
    column = table.columns[field]
    values = [value for value in dict.fromkeys(column) if value is not MISSING]
    if asked is not None and asked not in values and len(values) > 1:
        told = ", ".join(map(repr, values[:MOST_VALUES_TOLD]))
        raise Error(words.no_such_maximizer.format(maximizer=asked, field=field, values=told))

    maximizer = _stated_maximizer(field, values) if asked is None else asked
    if maximizer is None:
        # Several outermost calls are a root's moves, so the root's own player is seen last.
        maximizer = values[-1] if len(table.tops) > 1 else values[0]
        if not negates:
            return _by_choices(table, scores, field, values, maximizer)

    turns = _turns_of(column, maximizer)
    table.assumed.append(words.player_is.format(field=field, value=maximizer))
    others = [value for value in values if value != maximizer]
    may_be_swapped = asked is None and not negates and len(others) == 1
    if may_be_swapped and _leaning(table.parents, scores, turns).is_reversed:
        table.assumed.append(words.players_look_swapped.format(value=others[0]))
    return turns


def _by_choices(
    table: Table, scores: list[Any], field: str, values: list[Any], at_root: Any
) -> Turns:
    """Nothing says which value is MAX's, so this guesses, and checks which side maximizes."""
    column = table.columns[field]
    maximizer = next((value for value in values if value in USUAL_MAXIMIZERS), at_root)
    others = [value for value in values if value != maximizer]
    leaning = _leaning(table.parents, scores, _turns_of(column, maximizer))
    if len(others) == 1 and leaning.is_reversed:
        maximizer = others[0]

    table.assumed.append(table.words.player_fits.format(field=field, value=maximizer))
    if len(others) == 1 and leaning.is_alike:
        table.assumed.append(table.words.player_in_doubt.format(value=others[0]))
    return _turns_of(column, maximizer)


def _turns_of(column: list[Any], maximizer: Any) -> Turns:
    return [None if value is MISSING else value == maximizer for value in column]


def _stated_maximizer(field: str, values: list[Any]) -> Any:
    """MAX's value, if the field's name or its values say which it is."""
    if names_a_side(field) and set(values) <= {True, False}:
        return says_max(field)
    if "agent" in words_of(field) and 0 in values:
        return 0
    if set(values) == {1, -1}:
        return 1
    return next((value for value in values if isinstance(value, str) and says_max(value)), None)


@dataclass
class _Leaning:
    """How much more often each side's calls return their greatest value than their least."""

    of_max: int = 0
    of_min: int = 0

    @property
    def is_reversed(self) -> bool:
        """Whether each side does what the other should. If just one does, that is a fault."""
        return self.of_max <= 0 <= self.of_min and self.of_max != self.of_min

    @property
    def is_alike(self) -> bool:
        return self.of_max * self.of_min > 0


def _leaning(parents: Sequence[Call], scores: list[Any], turns: Turns) -> _Leaning:
    leaning = _Leaning()
    for call in parents:
        is_max = turns[call.index]
        own = scores[call.index]
        received = [scores[child.index] for child in call.children]
        if is_max is None or not is_number(own) or not all(map(is_number, received)):
            continue

        vote = (own == max(received)) - (own == min(received))
        if is_max:
            leaning.of_max += vote
        else:
            leaning.of_min += vote
    return leaning


def _is_stuck(table: Table, turns: Turns) -> bool:
    """Some games give extra turns, but in none does a player never hand the turn over."""
    for side in (True, False):
        following = {turns[child] for parent, child in table.edges if turns[parent] is side}
        if following == {side}:
            return True
    return False


def fill_turns(
    tops: list[Call], scores: list[Any], turns: Turns, *, tops_are_max: bool, may_swap: bool
) -> None:
    """Completes one search's turns by alternation, down from its outermost calls."""
    is_guess = may_swap and all(turns[top.index] is None for top in tops)
    for top in tops:
        if turns[top.index] is None:
            turns[top.index] = tops_are_max

    parents = [call for call in descend(tops) if call.children]
    for call in parents:
        for child in call.children:
            if turns[child.index] is None:
                turns[child.index] = not turns[call.index]

    if is_guess and _leaning(parents, scores, turns).is_reversed:
        for call in descend(tops):
            turns[call.index] = not turns[call.index]
