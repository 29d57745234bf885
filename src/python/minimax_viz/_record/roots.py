"""Grouping the outermost calls: the moves of one root are one search, and the turns of a game are several."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

from .._boards import EMPTY
from .calls import MISSING, UNFINISHED, Call, Origin, Site, Table, descend, says_max, words_of
from .players import DEPTH_WORDS, Turns
from .states import States


@dataclass
class Search:
    """One outermost call, or those that a root's loop made."""

    tops: list[Call]
    is_loop: bool
    is_finished: bool = True
    # A loop's own state, and the arguments among which to look for it.
    arguments: dict[str, Any] | None = None


def opening_functions(tops: list[Call]) -> bool:
    """Whether the outermost calls are of a function such as `best_move`, which starts the recursion from outside."""
    inner = {call.function for top in tops for call in descend(top.children)}
    names = {function.name for function in inner}
    return bool(inner) and all(
        top.function.name not in names and says_max(top.function.name) is None for top in tops
    )


def of_opening(call: Call) -> Search:
    arguments = dict(zip(call.function.fields, call.values))
    return Search(call.children, True, call.result is not UNFINISHED, arguments)


def group(table: Table, states: States, turns: Turns, asked: bool | None) -> list[Search]:
    """`asked` says whether there is a loop at the root."""
    tops = [(top, top.origin) for top in table.tops if top.origin]
    # Of the loops around one call, only the innermost can go through a root's moves.
    tightest: dict[Site, tuple[int, bool]] = {}
    for _, origin in tops:
        tightest[origin.site] = max(_tightness(origin), tightest.get(origin.site, (1, False)))
    groups: list[list[Call]] = []
    for top, origin in tops:
        is_repeated = asked is not False and _tightness(origin) == tightest[origin.site]
        if is_repeated and (
            asked or _are_siblings(table, states, turns, groups[-1][-1], top, origin)
        ):
            groups[-1].append(top)
        else:
            groups.append([top])
    if asked is None:
        groups = [
            part
            for own in groups
            for part in ([[top] for top in own] if _are_turns(states, turns, own) else [own])
        ]
    loops = {own[0].site for own in groups if len(own) > 1}

    def search(own: list[Call]) -> Search:
        arguments = own[0].origin.arguments if own[0].origin else {}
        is_loop = (
            asked
            if asked is not None
            else own[0].site in loops or _is_only_move(states, own[0], tightest)
        )
        return Search(own, is_loop, own[-1].result is not UNFINISHED, arguments)

    return [search(own) for own in groups]


def _tightness(origin: Origin) -> tuple[int, bool]:
    return origin.shared_frames, origin.by_builtin


def _are_siblings(
    table: Table, states: States, turns: Turns, before: Call, after: Call, origin: Origin
) -> bool:
    depths = [column for name, column in table.columns.items() if words_of(name) & DEPTH_WORDS]
    if any(column[before.index] != column[after.index] for column in [turns, *depths]):
        return False
    is_loop = origin.by_for or origin.by_builtin
    if states.places_pieces:
        filled = sorted(
            old == EMPTY for old, new in states.changes(before, after) if EMPTY in (old, new)
        )
        # One more piece with the same player to move is no new turn, but a move that was not undone.
        is_not_undone = filled == [True] and is_loop and turns[after.index] is not None
        return is_not_undone or (
            filled == [False, True] and len(states.changes(before, after)) == 2
        )
    return is_loop


def _are_turns(states: States, turns: Turns, tops: list[Call]) -> bool:
    """Whether a `for` loop repeats one search, or plays a game: then each call starts two moves below the last."""
    if len(tops) < 2 or states.places_pieces:
        return False
    if len({states.of(top) if states.field else top.values for top in tops}) == 1 and any(
        top.children for top in tops
    ):
        return True

    def follows(before: Call, after: Call) -> bool:
        below = (call for child in before.children for call in child.children)
        return states.field is not None and any(
            states.of(call) == states.of(after) for call in below
        )

    return 2 * sum(map(follows, tops, tops[1:])) > len(tops) - 1 and len(tops) > 2


def _is_only_move(states: States, call: Call, tightest: dict[Site, tuple[int, bool]]) -> bool:
    """A call made once, in a loop, by a function that was itself given a state."""
    was_repeated = tightest[call.site] != (1, False)
    has_state = call.origin is not None and any(
        type(own) is type(states.of(call)) for own in call.origin.arguments.values()
    )
    return (
        bool(call.site.variables) and has_state and not was_repeated and len(states.table.tops) == 1
    )


def root_state(search: Search, states: States) -> tuple[Any, tuple[str, ...] | None]:
    """The state of a root that is added, and its board, where they are known."""
    moves = [states.of(top) for top in search.tops]
    if states.places_pieces and len(moves) > 1 and all(move in states.boards for move in moves[:2]):
        first, second = (states.boards[move] for move in moves[:2])
        if len(states.changes(*search.tops[:2])) == 2:
            return MISSING, tuple(
                "".join(a if a == b else EMPTY for a, b in zip(*rows))
                for rows in zip(first, second)
            )
    arguments = search.arguments or {}
    alike = (value for value in arguments.values() if type(value) is type(moves[0]))
    state = arguments.get(states.field or "", next(alike, MISSING))
    # A board that is changed in place was seen with the first move already on it.
    return (MISSING if state in moves else state), None
