"""From recorded calls to one reading of them, with all that was assumed on the way."""

from __future__ import annotations

import copy
from dataclasses import dataclass, field
from typing import Any

from .._binary import MOST_LEVELS
from .._words import Error, Words
from . import remarks
from .calls import MISSING, UNFINISHED, Call, Table, descend
from .endings import Crash, call_that_crashed, crash_of, drop_caught_searches
from .kept import Kept, read_kept
from .players import Asked
from .relays import remove_relays
from .remarks import Remarks
from .roots import Search, group
from .rules import POSITION, Rules
from .scores import read_scores
from .states import States, read_states
from .tracer import Tracer
from .turns import Players, read_players, returns_best
from .windows import Windows, read_windows


@dataclass
class Keywords:
    """What the caller of `record` has settled."""

    score: int | str | None = None
    player: Asked = field(default_factory=Asked)
    alpha: str | None = None
    beta: str | None = None
    negamax: bool | None = None
    state: str | None = None
    root_loop: bool | None = None


@dataclass
class Reading:
    table: Table
    searches: list[Search]
    # The place of the search to show if none has a fault.
    usual_search: int
    states: States
    windows: Windows | None
    players: Players
    kept: Kept
    crash: Crash | None
    # The game as the student's own rules give it.
    positions: list[dict[str, Any]] | None


def read(tracer: Tracer, asked: Keywords, error: BaseException | None, words: Words) -> Reading:
    """`error` is the exception that ended the `with` block."""
    names = ", ".join(sorted(tracer.targets.names))
    crash = crash_of(error)
    if not tracer.tops and crash and crash.code:
        tracer.tops.append(call_that_crashed(crash.code, crash.line or 0))
        asked = Keywords()
    if not tracer.tops:
        raise Error(words.never_called.format(names=names) if names else words.no_search_found)

    said = copy.deepcopy(tracer.remarks)
    remove_relays(tracer.tops)
    tops = tracer.tops if names else _largest_search(tracer.tops, said)
    if _set_levels(tops) and crash is None:
        said.doubts.append(remarks.TOO_DEEP)
    table = Table(tops, words, said)
    recorded = list(dict.fromkeys(function.name for function in table.functions))
    if tops[0].function.is_search and not tracer.targets.names.issuperset(recorded):
        said.assumed.append(remarks.FUNCTIONS_FOUND.format(names=", ".join(recorded)))

    scores = read_scores(table, asked.score)
    windows = read_windows(table, asked.alpha, asked.beta)
    states = read_states(table, asked.state)
    searches = group(table, states, asked.root_loop)
    if tracer.is_cut_short and searches[-1].is_loop and _may_have_gone_on(searches[-1]):
        searches[-1].is_finished = False
    searches, usual_search = drop_caught_searches(searches, error, said)

    players = read_players(states, searches, scores, windows, asked.player, asked.negamax)
    kept = read_kept(table, searches, states, players)
    _set_moves_apart(table, searches, players)
    _remark_on_roots(table, searches, players)
    positions = _positions(tracer.rules, table, searches) if tracer.rules else None
    return Reading(table, searches, usual_search, states, windows, players, kept, crash, positions)


def _may_have_gone_on(search: Search) -> bool:
    return search.holder is None or search.holder.result is UNFINISHED


def _largest_search(tops: list[Call], said: Remarks) -> list[Call]:
    """Of several recursions that were found, keeps the one that makes the most calls."""
    by_name: dict[str, list[Call]] = {}
    for top in tops:
        by_name.setdefault(top.function.name, []).append(top)
    calls = {name: list(descend(own)) for name, own in by_name.items()}
    largest = max(calls.values(), key=len)
    names = {call.function.name for call in largest}

    joined = {n for n, own in calls.items() if any(call.function.name in names for call in own)}
    others = [name for name in by_name if name not in joined]
    if others:
        said.unchecked.append(remarks.OTHER_FUNCTIONS.format(names=", ".join(others)))
    return [top for top in tops if top.function.name in joined]


def _set_levels(tops: list[Call]) -> bool:
    """Counts the levels again, now that the relays are out.

    Gives whether any calls were too deep to draw, and so were cut off.
    """
    is_too_deep = False
    # A root may have to be added above the outermost calls.
    deepest = MOST_LEVELS - 1
    for call in descend(tops):
        if call.level >= deepest and call.children:
            call.children = []
            call.result = UNFINISHED
            is_too_deep = True
        for child in call.children:
            child.level = call.level + 1
    return is_too_deep


def _set_moves_apart(table: Table, searches: list[Search], players: Players) -> None:
    """A root that returns only its move, or nothing, has no score to be judged by."""
    roots = [search for search in searches if not search.is_loop and search.tops[0].children]
    inner = [call for call in table.calls if call.children and not call.origin]
    inner_lines = {(call.function.name, call.return_line) for call in inner}
    inner_sides = {(call.function.name, players.sides[call.index]) for call in inner}
    below = {call.function.name for call in table.calls if not call.origin}

    def has_own_return(top: Call) -> bool:
        """Whether it returns at a line that no call in its place, further down, returns at."""
        name = top.function.name
        has_peers = (name, players.sides[top.index]) in inner_sides or name not in below
        return has_peers and (name, top.return_line) not in inner_lines

    wrong = [search for search in roots if not returns_best(search, players)]
    for search in wrong:
        top = search.tops[0]
        is_bare = not isinstance(top.result, tuple)
        gives_move = search.gives_only_a_move and (search.kept is not None or len(wrong) > 1)
        if gives_move or (is_bare and has_own_return(top) and _is_move_like(top.result)):
            players.scores[top.index] = MISSING


def _is_move_like(result: Any) -> bool:
    return result is None or type(result) is int


def _remark_on_roots(table: Table, searches: list[Search], players: Players) -> None:
    said = table.remarks
    loop = next((search for search in searches if search.is_loop), None)
    if loop:
        said.assumed.append(remarks.ROOT_ADDED.format(line=loop.tops[0].site.line))
    if not table.parents and table.tops[0].function.is_search:
        names = ", ".join(dict.fromkeys(function.name for function in table.functions))
        said.unchecked.append(remarks.NO_RECURSION.format(names=names))
    for call in table.calls:
        is_unread = players.scores[call.index] is MISSING and call.result is not UNFINISHED
        if is_unread and not (call.origin and call.children and not loop):
            said.unchecked.append(remarks.UNREAD_RESULTS.format(name=call.function.name))
            return


def root_position(search: Search) -> int | None:
    """An added root's number among the positions of the student's own rules."""
    position: int | None = search.holder.before.get(POSITION) if search.holder else None
    return position


def _positions(rules: Rules, table: Table, searches: list[Search]) -> list[dict[str, Any]] | None:
    wanted = {call.position for call in table.calls if call.position is not None}
    positions = rules.positions(wanted)

    def leads_to(position: int | None, child: Call) -> bool:
        moves = positions[position].get("moves", ()) if position is not None else ()
        return any(successor == child.position for _, successor in moves)

    if table.parents and not any(leads_to(c.position, c.children[0]) for c in table.parents):
        names = ", ".join(rules.names_in(table.functions[0].code))
        table.remarks.doubts.append(remarks.RULES_DO_NOT_FIT.format(field=names))
        return None

    # The function that holds a root's loop may take something else than a state.
    roots = {root_position(search) for search in searches}
    for root in roots - wanted:
        if root is not None and rules.takes(root):
            wanted.add(root)
    positions = rules.positions(wanted)
    for search in searches:
        if search.holder and not leads_to(root_position(search), search.tops[0]):
            search.holder.before = {}
    return positions
