"""Settling between minimax and negamax, and giving every call its side."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

from .._values import is_number
from . import remarks
from .bytecode import negates_a_call
from .calls import SAMPLE, Call, Table
from .choices import NEAR_MISS, Choice, Side, choices_below, misfit
from .names import PLAYER_WORDS, names_a_side, says_max
from .players import (
    Asked,
    Turns,
    alternation,
    is_stuck,
    likeliest_turns,
    player_fields,
    stuck_names,
)
from .remarks import Remark
from .roots import Search
from .states import States
from .windows import Windows


@dataclass
class Players:
    sides: list[Side]
    negates: bool
    # The scores, which some styles of negamax have to have turned round.
    scores: list[Any]


@dataclass
class Negamax:
    """One reading in which a call negates what it receives."""

    turns: Turns
    scores: list[Any]
    remark: Remark
    misfit: float = 0


def read_players(
    states: States,
    searches: list[Search],
    scores: list[Any],
    windows: Windows | None,
    asked: Asked,
    negates: bool | None,
) -> Players:
    table = states.table
    own_windows = [windows.of(call) if windows else None for call in table.calls]
    for search in searches:
        share = SAMPLE // len(searches)
        search.choices = choices_below(search.tops, scores, own_windows, share)

    looks_negated = _looks_like_negamax(table, windows)
    may_be_unusual = not looks_negated and not states.places_pieces
    turns = likeliest_turns(table, searches, asked, may_be_unusual=may_be_unusual)
    may_negate = (looks_negated or turns.misfit > 0) if negates is None else negates
    if may_negate:
        negamax = _likeliest_negamax(table, searches, scores)
        if negates or _is_negamax(turns, negamax.misfit, looks_it=looks_negated):
            table.remarks.assumed.append(negamax.remark)
            _orient_negamax(table, searches, negamax.turns, asked)
            return Players(_every_side(table, negamax.turns), True, negamax.scores)

    _orient(searches, turns, asked)
    _remark_on(table, searches, turns)
    return Players(_every_side(table, turns), False, scores)


def _likeliest_negamax(table: Table, searches: list[Search], scores: list[Any]) -> Negamax:
    by_level = alternation(table)
    candidates = [Negamax(by_level, scores, remarks.NEGAMAX)]
    for name in player_fields(table):
        # A player who moves again takes the value as it comes.
        column = table.columns[name]
        sides = dict(zip(dict.fromkeys(column), (Side.MAX, Side.MIN)))
        turns = Turns(column, remarks.NEGAMAX, sides=sides)
        if not is_stuck(table, turns):
            candidates.append(Negamax(turns, scores, remarks.NEGAMAX))
    opposites = [-score if is_number(score) else score for score in scores]
    candidates.append(Negamax(by_level, opposites, remarks.NEGAMAX_FOR_CALLER))
    if all(type(call.result) is bool for call in table.parents):
        signs = [2 * score - 1 if is_number(score) else score for score in scores]
        candidates.append(Negamax(by_level, signs, remarks.TRUE_IS_A_WIN))

    choices = [choice for search in searches for choice in search.choices]
    for candidate in candidates:
        candidate.misfit = sum(_negated_misfit(choice, candidate) for choice in choices)
    # An unusual style has to fit perfectly.
    return next((found for found in candidates if found.misfit == 0), candidates[0])


def _negated_misfit(choice: Choice, reading: Negamax) -> float:
    call = choice.call
    received = []
    for child in call.children:
        moves_again = reading.turns.side_of(child) is reading.turns.side_of(call)
        score = reading.scores[child.index]
        received.append(score if moves_again else -score)
    negated = Choice(call, reading.scores[call.index], received, choice.window)
    return misfit(negated, Side.MAX)


def _looks_like_negamax(table: Table, windows: Windows | None) -> bool:
    if any("nega" in f.name.lower() or negates_a_call(f.code) for f in table.functions):
        return True
    return windows is not None and windows.are_negated(table.parents)


def _is_negamax(turns: Turns, negated: float, *, looks_it: bool) -> bool:
    """A `negamax` that forgets its minus sign fits neither reading, and is still one."""
    plain = turns.misfit
    if (plain == 0) != (negated == 0):
        return negated == 0
    if looks_it:
        return True
    # A value may be the opposite of a child's by chance, so the fit must be much better.
    return negated < plain * NEAR_MISS / 2 and not turns.is_stated


def _orient(searches: list[Search], turns: Turns, asked: Asked) -> None:
    """Settles, for each search, whether its sides are the other way round."""
    for search in searches:
        if asked.root and turns.name is None:
            search.is_swapped = _root_side(search, turns) is not Side[asked.root.upper()]
            continue
        as_read = turns.misfit_of(search.choices)
        swapped = turns.misfit_of(search.choices, is_swapped=True)
        if turns.is_stated:
            search.is_swapped = turns.may_swap and swapped == 0 < as_read
        elif as_read == swapped or (min(as_read, swapped) > 0 and _choose_alike([search])):
            is_by_level = turns.remark is remarks.PLAYERS_ALTERNATE
            search.is_swapped = is_by_level and _root_side(search, turns) is Side.MIN
        else:
            search.is_swapped = swapped < as_read
        search.may_swap = turns.may_swap and not turns.is_stated
        search.is_undecided = search.may_swap and as_read == swapped

    # One small search may fit the other way round by chance, so a name yields only to all of them.
    if turns.is_stated and any(search.is_swapped for search in searches):
        is_outvoted = all(turns.misfit_of(s.choices, is_swapped=True) == 0 for s in searches)
        for search in searches:
            search.is_swapped = is_outvoted


def _root_side(search: Search, turns: Turns) -> Side:
    side = turns.side_of(search.tops[0]) or Side.MAX
    return side.opponent if search.is_loop else side


def _orient_negamax(table: Table, searches: list[Search], turns: Turns, asked: Asked) -> None:
    """Nothing that negamax chooses tells the sides apart, so this only decides what is drawn."""
    name = table.asked_for("player", asked.field) if asked.field else None
    name = name or next(iter(player_fields(table)), None)
    maximizer = asked.maximizer
    if name and maximizer is None:
        if table.distinct(name) == {1, -1}:
            maximizer = 1
        elif names_a_side(name):
            maximizer = says_max(name)

    for search in searches:
        wanted = Side[(asked.root or "max").upper()]
        if name and maximizer is not None and not asked.root:
            top_is_max = table.columns[name][search.tops[0].index] == maximizer
            wanted = Side.MAX if top_is_max != search.is_loop else Side.MIN
        search.is_swapped = _root_side(search, turns) is not wanted
        # The student's own utility is MAX's, whichever side that is.
        search.may_swap = not asked.root and asked.maximizer is None


def _every_side(table: Table, turns: Turns) -> list[Side]:
    sides = [turns.side_of(call) for call in table.calls]
    for top in table.tops:
        if sides[top.index] is None:
            below = (sides[child.index] for child in top.children)
            sides[top.index] = _after(next(below, None))
    # A call comes after the first of its callers.
    for call in table.calls:
        for child in call.children:
            sides[child.index] = sides[child.index] or _after(sides[call.index])
    return [side or Side.MAX for side in sides]


def _after(side: Side | None) -> Side:
    return Side.MIN if side is Side.MAX else Side.MAX


def _remark_on(table: Table, searches: list[Search], turns: Turns) -> None:
    said = table.remarks
    said.assumed.append(_description(turns, {search.is_swapped for search in searches}))
    if Side.CHANCE in turns.sides.values():
        said.assumed.append(remarks.SOME_CALLS_AVERAGE)
    if turns.is_stated and searches[0].is_swapped:
        said.doubts.append(remarks.PLAYERS_LOOK_SWAPPED)
    if turns.misfit == 0 or turns.is_stated:
        return

    for name in stuck_names(table):
        said.doubts.append(remarks.TURN_NEVER_PASSES.format(field=name))
    for name in table.columns:
        if name.lower() in PLAYER_WORDS and len(table.distinct(name)) == 1:
            said.assumed.append(remarks.PLAYER_IS_CONSTANT.format(field=name))
    if _choose_alike(searches):
        said.assumed.append(remarks.PLAYERS_CHOOSE_ALIKE)


def _choose_alike(searches: list[Search]) -> bool:
    choices = [choice for search in searches for choice in search.choices]
    return any(all(misfit(c, side) == 0 for c in choices) for side in (Side.MAX, Side.MIN))


def _description(turns: Turns, swaps: set[bool]) -> Remark:
    sides = turns.sides
    if swaps == {True}:
        sides = {value: side.opponent for value, side in sides.items()}
    if turns.remark is remarks.PLAYERS_BY_NAME:
        players = {name: side for name, side in sides.items() if side is not Side.CHANCE}
        names = ", ".join(f"{side.name} = {name}" for name, side in players.items())
        return turns.remark.format(names=names)
    if turns.name is None:
        return turns.remark

    maximizers = [repr(value) for value, side in sides.items() if side is Side.MAX]
    if len(swaps) > 1 or not maximizers:
        return remarks.PLAYER_VARIES.format(field=turns.name)
    return turns.remark.format(field=turns.name, value=", ".join(maximizers))


def best_places(parent_side: Side, children: list[Call], players: Players) -> list[int]:
    """The places of the children whose score is the best for this side."""
    worths = {}
    for place, child in enumerate(children):
        score = players.scores[child.index]
        if is_number(score):
            owner = players.sides[child.index] if players.negates else Side.MAX
            worths[place] = score if owner is parent_side else -score
    best = max(worths.values(), default=None)
    return [place for place, worth in worths.items() if worth == best]


def returns_best(search: Search, players: Players) -> bool:
    """Whether a root that is a call has the size of its best child's score as its own."""
    top = search.tops[0]
    own = players.scores[top.index]
    side = players.sides[top.index]
    if search.is_swapped and not players.negates:
        side = side.opponent
    best = [top.children[place] for place in best_places(side, top.children, players)]
    if side is Side.CHANCE or not best or not is_number(own):
        return side is Side.CHANCE
    return bool(abs(own) == abs(players.scores[best[0].index]))
