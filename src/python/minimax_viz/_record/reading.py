"""From recorded calls to a log, with all that was assumed on the way."""

from __future__ import annotations

from dataclasses import dataclass

from .._boards import EMPTY
from .._words import Error
from . import roots
from .calls import Call, Table
from .log import Log
from .players import Asked, Turns, fill_turns, read_turns, side_name
from .relays import remove_relays
from .scores import read_scores
from .states import States, read_states
from .tracer import Tracer
from .windows import is_negamax, read_windows


@dataclass
class Keywords:
    """What the caller of `record` has settled."""

    score: int | str | None
    player: Asked
    alpha: str | None
    beta: str | None
    negamax: bool | None
    state: str | None
    root_loop: bool | None


@dataclass
class Reading:
    log: Log
    searches: list[roots.Search]
    negates: bool
    notes: list[str]


def read(tracer: Tracer, asked: Keywords) -> Reading:
    words = tracer.words
    names = ", ".join(sorted(tracer.names))
    if not tracer.tops:
        raise Error(words.never_called.format(names=names))

    also_recorded = remove_relays(tracer.tops)
    openings = roots.opened_searches(tracer.tops)
    opened_tops = [top for search in openings for top in search.tops]
    table = Table(opened_tops or tracer.tops, words)
    assumed = table.assumed
    if also_recorded:
        assumed.append(words.also_recorded.format(names=", ".join(dict.fromkeys(also_recorded))))
    if not openings and not table.parents:
        assumed.append(words.no_recursion.format(names=names))

    scores = read_scores(table, asked.score)
    windows = read_windows(table, asked.alpha, asked.beta)
    negates = is_negamax(table, scores, windows) if asked.negamax is None else asked.negamax
    assumed.append(words.negamax if negates else words.not_negamax)
    turns, player_field = read_turns(table, scores, negates, asked.player)
    window_fields = windows.fields if windows else ()
    states = read_states(table, asked.state, taken=[player_field, *window_fields])

    searches = openings or roots.group(table, states, turns, asked.root_loop)
    if tracer.is_cut_short:
        searches[-1].is_finished = False

    are_turns_guessed = all(turns[top.index] is None for top in table.tops)
    root_is_max = asked.player.root != "min"
    may_swap = not negates and not asked.player.root
    for search in searches:
        tops_are_max = not root_is_max if search.is_loop else root_is_max
        fill_turns(search.tops, scores, turns, tops_are_max=tops_are_max, may_swap=may_swap)
    if are_turns_guessed:
        assumed.append(words.players_alternate.format(root=_root_side(searches[0], turns)))

    _note_roots(table, searches, turns)
    _note_piece_played_twice(searches[0], states)
    return Reading(Log(states, scores, turns, windows), searches, negates, assumed + tracer.notes)


def _root_side(search: roots.Search, turns: Turns) -> str:
    tops_are_max = turns[search.tops[0].index]
    return side_name(not tops_are_max if search.is_loop else tops_are_max)


def _note_roots(table: Table, searches: list[roots.Search], turns: Turns) -> None:
    words = table.words
    loop = next((search for search in searches if search.is_loop), None)
    if loop:
        line = loop.tops[0].site.line
        table.assumed.append(words.root_added.format(line=line, root=_root_side(loop, turns)))
    if len(searches) > 1:
        table.assumed.append(words.several_searches.format(count=len(searches)))


def _note_piece_played_twice(search: roots.Search, states: States) -> None:
    """The values can agree with one another while one side plays every move. The boards show it."""
    if not states.places_pieces:
        return

    # This follows the first move of each call. A loop's root has no board, but its second move's
    # board also lacks the first move's piece.
    calls = [search.tops[0]]
    while calls[-1].children:
        calls.append(calls[-1].children[0])
    if search.is_loop and len(search.tops) > 1:
        calls.insert(0, search.tops[1])

    table = states.table
    for before, call, after in zip(calls, calls[1:], calls[2:]):
        pieces = _placed(states, before, call)
        if len(pieces) == 1 and pieces == _placed(states, call, after):
            note = table.words.piece_played_twice.format(piece=pieces[0], line=call.site.line)
            table.assumed.append(note)
            return


def _placed(states: States, before: Call, after: Call) -> list[str]:
    return [change.new for change in states.changes(before, after) if change.old == EMPTY]
