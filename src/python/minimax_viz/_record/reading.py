"""From recorded calls to a log, with all that was assumed on the way."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

from .._boards import EMPTY
from .._words import Error
from . import roots
from .calls import Table
from .log import Log
from .players import Asked, fill_turns, read_turns
from .relays import without_relays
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
    words, names = tracer.words, ", ".join(sorted(tracer.names))
    if not tracer.tops:
        raise Error(words.never_called.format(names=names))
    tops, relays = without_relays(tracer.tops)
    openings = (
        [roots.of_opening(top) for top in tops if top.children]
        if roots.opening_functions(tops)
        else []
    )
    table = Table([top for search in openings for top in search.tops] or tops, words)
    assumed = table.assumed
    if relays:
        assumed.append(words.also_recorded.format(names=", ".join(dict.fromkeys(relays))))
    if not openings and not table.parents:
        assumed.append(words.no_recursion.format(names=names))

    scores = read_scores(table, asked.score)
    windows = read_windows(table, asked.alpha, asked.beta)
    negates = is_negamax(table, scores, windows) if asked.negamax is None else asked.negamax
    assumed.append(words.negamax if negates else words.not_negamax)
    turns, player = read_turns(table, scores, negates, asked.player)
    states = read_states(table, asked.state, [player, *(windows.fields if windows else ())])

    searches = openings or roots.group(table, states, turns, asked.root_loop)
    searches[-1].is_finished &= not tracer.is_cut_short
    is_guessed = all(turns[top.index] is None for top in table.tops)
    for search in searches:
        first = (asked.player.root != "min") != search.is_loop
        fill_turns(
            search.tops, scores, turns, first, may_swap=not negates and not asked.player.root
        )
    assumed += _about_roots(searches, turns, is_guessed, table)
    assumed += _about_pieces(searches[0], states)
    return Reading(Log(states, scores, turns, windows), searches, negates, assumed + tracer.notes)


def _about_roots(
    searches: list[roots.Search], turns: list[Any], is_guessed: bool, table: Table
) -> list[str]:
    words, first, notes = table.words, searches[0], []
    root = "MAX" if turns[first.tops[0].index] != first.is_loop else "MIN"
    if is_guessed:
        notes.append(words.players_alternate.format(root=root))
    if loop := next((search for search in searches if search.is_loop), None):
        root = "MIN" if turns[loop.tops[0].index] else "MAX"
        notes.append(words.root_added.format(line=loop.tops[0].site.line, root=root))
    if len(searches) > 1:
        notes.append(words.several_searches.format(count=len(searches)))
    return notes


def _about_pieces(search: roots.Search, states: States) -> list[str]:
    """The values can agree with one another while one side plays every move. The boards show it."""
    if not states.places_pieces:
        return []
    line = [search.tops[0]]
    while line[-1].children:
        line.append(line[-1].children[0])
    # Each piece, with the call that it leads to. A loop's own is where its first two moves differ.
    moves = [(after, states.changes(before, after)) for before, after in zip(line, line[1:])]
    if search.is_loop and len(search.tops) > 1:
        moves.insert(0, (line[0], states.changes(search.tops[1], line[0])))
    placed = [(call, [new for old, new in changed if old == EMPTY]) for call, changed in moves]
    for (call, piece), (_, following) in zip(placed, placed[1:]):
        if len(piece) == 1 and piece == following:
            return [
                states.table.words.piece_played_twice.format(piece=piece[0], line=call.site.line)
            ]
    return []
