"""Grouping the outermost calls.

The moves of one root are one search, and the turns of a game are several.
"""

from __future__ import annotations

from dataclasses import dataclass, field
from math import inf
from typing import Any, NamedTuple

from .._boards import EMPTY, Rows, changes
from .bytecode import is_block
from .calls import MISSING, UNFINISHED, Call, Origin, Outside, Site, Table
from .choices import Choice
from .names import DEPTH_WORDS, names_a_side, words_of
from .states import States


@dataclass
class Search:
    """One outermost call, or those that a root's loop made."""

    tops: list[Call]
    is_loop: bool
    is_finished: bool = True
    # The exception that ended it.
    raised: type[BaseException] | None = None
    # The function that holds the root's loop, and the variables of that loop at each call.
    holder: Outside | None = None
    moves: list[tuple[Any, ...]] = field(default_factory=list)
    # The root's state and board, where they are known.
    state: Any = MISSING
    board: Rows | None = None

    # A sample of what its calls chose.
    choices: list[Choice] = field(default_factory=list)
    # Whether its sides are the other way round, and whether only the run says so.
    is_swapped: bool = False
    may_swap: bool = False
    # Whether no choice below the root tells the sides apart.
    is_undecided: bool = False

    # The place of the move that the root keeps, or else the text of what it gave in place of one.
    kept: int | None = None
    stray_move: str | None = None
    is_kept_sure: bool = False
    gives_only_a_move: bool = False


class _Tightness(NamedTuple):
    """How close to a call the loop is that repeated it. An inner loop compares greater."""

    # It is 0 for a loop in the caller itself, and 1 less for each frame further out.
    closeness: float
    by_builtin: bool


NOT_REPEATED = _Tightness(closeness=-inf, by_builtin=False)


def _tightness(origin: Origin) -> _Tightness:
    if not origin.shared_frames:
        return NOT_REPEATED
    return _Tightness(origin.shared_frames - len(origin.path), origin.by_builtin)


def _origin(top: Call) -> Origin:
    assert top.origin is not None
    return top.origin


def group(table: Table, states: States, asked: bool | None) -> list[Search]:
    """`asked` says whether there is a loop at the root, if the user has said."""
    # Of the loops around one call, only the innermost can go through a root's moves.
    tightest: dict[Site, _Tightness] = {}
    for origin in map(_origin, table.tops):
        tightest[origin.site] = max(_tightness(origin), tightest.get(origin.site, NOT_REPEATED))

    groups: list[list[Call]] = []
    for top in table.tops:
        origin = _origin(top)
        is_tightest = _tightness(origin) == tightest[origin.site] != NOT_REPEATED
        is_repeated = asked is not False and is_tightest
        if is_repeated and (asked or _are_siblings(states, groups[-1][-1], top)):
            groups[-1].append(top)
        else:
            groups.append([top])
    if asked is None:
        groups = _split_turns(states, groups)

    looping_sites = {tops[0].site for tops in groups if len(tops) > 1}
    searches = []
    for tops in groups:
        site = tops[0].site
        is_loop = asked
        if is_loop is None:
            is_loop = site in looping_sites or _is_only_move(states, tops[0], tightest)
        frames_below_loop = -int(tightest[site].closeness) if site in looping_sites else 0
        searches.append(_search(tops, is_loop, frames_below_loop, states))
    return searches


def _search(tops: list[Call], is_loop: bool, frames_below_loop: int, states: States) -> Search:
    last = _origin(tops[-1])
    search = Search(tops, is_loop, tops[-1].result is not UNFINISHED, last.raised)
    if not is_loop:
        search.state = states.of(tops[0])
        search.board = states.boards.get(search.state)
        return search

    search.holder = _holder(last.path[: max(len(last.path) - frames_below_loop, 1)])
    search.moves = [top.move for top in tops]
    if search.holder.raised:
        search.is_finished = False
        search.raised = search.holder.raised
    search.state = _root_state(search, states)
    search.board = states.board_of(search.state) or _board_before_moves(search, states)
    return search


def _holder(path: list[Outside]) -> Outside:
    """The innermost caller that is no lambda or comprehension."""
    named = (seen for seen in reversed(path) if is_block(seen.code))
    return next(named, path[-1])


def _are_siblings(states: States, before: Call, after: Call) -> bool:
    """Whether two outermost calls in a row are moves of the same root."""
    columns = states.table.columns
    shared = [
        c for name, c in columns.items() if words_of(name) & DEPTH_WORDS or names_a_side(name)
    ]
    if any(column[before.index] != column[after.index] for column in shared):
        return False

    origin = _origin(after)
    is_loop = origin.by_for or origin.by_builtin
    if not states.places_pieces:
        return is_loop and before.function is after.function

    changed = states.changes(before, after)
    filled = [change.new for change in changed if change.old == EMPTY]
    emptied = [change.old for change in changed if change.new == EMPTY]
    if len(changed) == len(filled) == 1:
        # In a game, the next piece is the one that the last search began with. If it is the other
        # one, the root has played twice without undoing.
        replies = states.changes(before, before.children[0]) if before.children else []
        is_next_turn = not replies or replies[0].new == filled[0]
        return is_loop and not is_next_turn
    return len(changed) == 2 and len(filled) == 1 and filled == emptied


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

    # A call that plays its own move gets its caller's state, and that move beside it.
    starts = {states.of(top) if states.field else top.values for top in tops}
    if len(starts) == 1 and any(top.children for top in tops) and not states.come_early:
        return True

    # In a game, each search starts two moves below the last. One such pair could be chance.
    if states.field is None or len(tops) == 2 or states.come_early:
        return False
    follows = [_is_two_moves_on(states, before, after) for before, after in zip(tops, tops[1:])]
    return sum(follows) > len(follows) / 2 and not _origin(tops[1]).by_builtin


def _is_two_moves_on(states: States, before: Call, after: Call) -> bool:
    grandchildren = (call for child in before.children for call in child.children)
    return any(states.of(call) == states.of(after) for call in grandchildren)


def _is_only_move(states: States, call: Call, tightest: dict[Site, _Tightness]) -> bool:
    """Whether a call was made once, in a loop, by a function that was given the state before it."""
    if not call.site.variables:
        return False
    arguments = _holder(_origin(call).path).before.values()
    if states.places_pieces:
        is_first = _origin(call).shared_frames < len(_origin(call).path)
        return is_first and any(_is_one_move_before(states, state, call) for state in arguments)
    is_alone = tightest[call.site] == NOT_REPEATED and len(states.table.tops) == 1
    state = states.of(call)
    return is_alone and any(type(other) is type(state) and other != state for other in arguments)


def _is_one_move_before(states: States, state: Any, call: Call) -> bool:
    after = states.boards.get(states.of(call), ())
    changed = changes(states.board_of(state) or (), after)
    return len(changed) == 1 and changed[0].old == EMPTY


def _root_state(search: Search, states: States) -> Any:
    """The state of an added root, or MISSING if it is not among the loop's arguments."""
    arguments = search.holder.before if search.holder else {}
    first = search.tops[0]
    if states.places_pieces:
        # A function that plays a whole game has moved on since it started.
        earlier = (s for s in arguments.values() if _is_one_move_before(states, s, first))
        return next(earlier, MISSING)

    alike = (value for value in arguments.values() if type(value) is type(states.of(first)))
    state = arguments.get(states.field or "", next(alike, MISSING))
    return MISSING if state in map(states.of, search.tops) else state


def _board_before_moves(search: Search, states: States) -> Rows | None:
    """What the boards of an added root's first two moves share."""
    if not states.places_pieces or len(search.tops) < 2:
        return None
    first, second = search.tops[:2]
    if len(states.changes(first, second)) != 2:
        return None

    rows = zip(states.boards[states.of(first)], states.boards[states.of(second)])
    return tuple(_shared_cells(one, other) for one, other in rows)


def _shared_cells(row: str, other_row: str) -> str:
    return "".join(cell if cell == other else EMPTY for cell, other in zip(row, other_row))
