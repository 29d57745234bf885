"""Grouping the outermost calls.

The moves of one root are one search, and the turns of a game are several.
"""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any, NamedTuple

from .._boards import EMPTY, Rows
from .calls import MISSING, UNFINISHED, Call, Origin, Site, Table, descend
from .names import DEPTH_WORDS, names_a_side, words_of
from .players import Turns
from .states import States


@dataclass
class Search:
    """One outermost call, or those that a root's loop made."""

    tops: list[Call]
    is_loop: bool
    is_finished: bool = True
    # The arguments of the function that holds the loop. The root's state may be among them.
    arguments: dict[str, Any] | None = None


class _Tightness(NamedTuple):
    """How close to a call the loop is that repeated it. An inner loop compares greater."""

    shared_frames: int
    by_builtin: bool


NOT_REPEATED = _Tightness(shared_frames=1, by_builtin=False)


def _tightness(origin: Origin) -> _Tightness:
    return _Tightness(origin.shared_frames, origin.by_builtin)


def opened_searches(tops: list[Call]) -> list[Search]:
    """The searches, if a function such as `best_move` starts each from outside the recursion."""
    inner_names = {call.function.name for top in tops for call in descend(top.children)}
    if any(top.function.name in inner_names or names_a_side(top.function.name) for top in tops):
        return []

    searches = []
    for top in tops:
        if top.children:
            is_finished = top.result is not UNFINISHED
            arguments = dict(zip(top.function.fields, top.values))
            searches.append(
                Search(top.children, is_loop=True, is_finished=is_finished, arguments=arguments)
            )
    return searches


def group(table: Table, states: States, turns: Turns, asked: bool | None) -> list[Search]:
    """`asked` says whether there is a loop at the root, if the user has said."""
    origins = {top: top.origin for top in table.tops if top.origin}

    # Of the loops around one call, only the innermost can go through a root's moves.
    tightest: dict[Site, _Tightness] = {}
    for origin in origins.values():
        tightest[origin.site] = max(_tightness(origin), tightest.get(origin.site, NOT_REPEATED))

    groups: list[list[Call]] = []
    for top, origin in origins.items():
        is_repeated = asked is not False and _tightness(origin) == tightest[origin.site]
        if is_repeated and (asked or _are_siblings(states, turns, groups[-1][-1], top, origin)):
            groups[-1].append(top)
        else:
            groups.append([top])
    if asked is None:
        groups = _split_turns(states, groups)

    looping_sites = {tops[0].site for tops in groups if len(tops) > 1}
    searches = []
    for tops in groups:
        first = tops[0]
        is_loop = asked
        if is_loop is None:
            is_loop = first.site in looping_sites or _is_only_move(states, first, tightest)
        is_finished = tops[-1].result is not UNFINISHED
        searches.append(Search(tops, is_loop, is_finished, origins[first].arguments))
    return searches


def _are_siblings(states: States, turns: Turns, before: Call, after: Call, origin: Origin) -> bool:
    """Whether two outermost calls in a row are moves of the same root."""
    columns = states.table.columns
    depths = [column for name, column in columns.items() if words_of(name) & DEPTH_WORDS]
    if any(column[before.index] != column[after.index] for column in [turns, *depths]):
        return False

    is_loop = origin.by_for or origin.by_builtin
    if not states.places_pieces:
        return is_loop

    changes = states.changes(before, after)
    filled = sum(change.old == EMPTY for change in changes)
    emptied = sum(change.new == EMPTY for change in changes)
    if filled == 1 and emptied == 0:
        # One more piece with the same player to move is a move that was not undone.
        return is_loop and turns[after.index] is not None
    return filled == 1 and emptied == 1 and len(changes) == 2


def _split_turns(states: States, groups: list[list[Call]]) -> list[list[Call]]:
    split: list[list[Call]] = []
    for tops in groups:
        if _are_turns(states, tops):
            split += [[top] for top in tops]
        else:
            split.append(tops)
    return split


def _are_turns(states: States, tops: list[Call]) -> bool:
    """Whether a `for` loop repeats one search or plays a game, rather than trying moves."""
    if len(tops) < 2 or states.places_pieces:
        return False

    starts = {states.of(top) if states.field else top.values for top in tops}
    if len(starts) == 1 and any(top.children for top in tops):
        return True

    # In a game, each search starts two moves below the last. One such pair could be chance.
    if states.field is None or len(tops) == 2:
        return False
    follows = [_is_two_moves_on(states, before, after) for before, after in zip(tops, tops[1:])]
    return sum(follows) > len(follows) / 2


def _is_two_moves_on(states: States, before: Call, after: Call) -> bool:
    grandchildren = (call for child in before.children for call in child.children)
    return any(states.of(call) == states.of(after) for call in grandchildren)


def _is_only_move(states: States, call: Call, tightest: dict[Site, _Tightness]) -> bool:
    """Whether a call was made once, in a loop, by a function that was itself given a state."""
    is_alone = tightest[call.site] == NOT_REPEATED and len(states.table.tops) == 1
    if not is_alone or not call.site.variables or call.origin is None:
        return False
    state_type = type(states.of(call))
    return any(type(argument) is state_type for argument in call.origin.arguments.values())


def board_before_moves(search: Search, states: States) -> Rows | None:
    """The board of an added root, which is what the boards of its first two moves share."""
    if not states.places_pieces or len(search.tops) < 2:
        return None
    first, second = search.tops[:2]
    if len(states.changes(first, second)) != 2:
        return None

    rows = zip(states.boards[states.of(first)], states.boards[states.of(second)])
    return tuple(_shared_cells(one, other) for one, other in rows)


def _shared_cells(row: str, other_row: str) -> str:
    return "".join(cell if cell == other else EMPTY for cell, other in zip(row, other_row))


def root_state(search: Search, states: States) -> Any:
    """The state of an added root, or MISSING if it is not among the loop's arguments."""
    moves = [states.of(top) for top in search.tops]
    arguments = search.arguments or {}
    alike = (value for value in arguments.values() if type(value) is type(moves[0]))
    state = arguments.get(states.field or "", next(alike, MISSING))
    # A board that is changed in place was seen with the first move already on it.
    return MISSING if state in moves else state
