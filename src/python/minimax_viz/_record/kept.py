"""Finding the move that the program keeps.

A scheme pairs a part of what a root gives with a way to name its children. The scheme that the
whole run supports best is taken, so a move is blamed only if no scheme makes it right.
"""

from __future__ import annotations

from collections.abc import Hashable
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from .._boards import changed_cells
from .._values import Opaque, Pairs, is_number, label
from .bytecode import adds_one
from .calls import MISSING, UNFINISHED, Call, Table
from .roots import Search
from .snapshots import Outermost
from .states import States
from .turns import Players, best_places, returns_best

# A result with more items than this is a list of scores or of moves, and no move itself.
MOST_ITEMS = 4
# The keys of the parts and of the namings. Each goes with a place or a name.
WHOLE = "whole"
ITEM = "item"
REST = "rest"
FIRST_OF = "first of"
BOARD_AFTER = "board after"
LOOP = "loop"
LOOP_RESPELT = "loop respelt"
STATE = "state"
OTHER = "other"

Key = tuple[str, Any]


class Scheme(NamedTuple):
    part: Key
    naming: Key


@dataclass
class Decision:
    """What one root gave, and what it chose among."""

    search: Search
    children: list[Call]
    parts: dict[Key, Any]
    # For each child, its name under each naming.
    names: list[dict[Key, Any]]
    best: list[int]
    scores: list[Any]
    # What the root would return as its score.
    best_values: list[Any]
    # The score that it did return, if it is a call.
    own_score: Any

    def place(self, scheme: Scheme) -> int | None:
        return _place(self.parts, self.names, scheme)

    def is_score(self, part: Key) -> bool:
        value: Any = self.parts.get(part)
        return is_number(value) and (value in self.scores or -value in self.scores)


@dataclass
class Kept:
    # By call, the place of the child whose move it returned.
    places: dict[Call, int] = field(default_factory=dict)
    scheme: Scheme | None = None


def read_kept(table: Table, searches: list[Search], states: States, players: Players) -> Kept:
    """Also tells each search what its root kept."""
    decisions = [_decision(search, states, players) for search in searches]
    found = [decision for decision in decisions if decision]
    kept = Kept(scheme=_likeliest_scheme(found))
    for decision in found:
        _settle(decision, kept.scheme)

    # Below the root, only a loop's own variable is trusted.
    scheme = kept.scheme
    if scheme and scheme.naming[0] == LOOP:
        for call in table.calls:
            if call.children and isinstance(call.result, tuple) and not call.origin:
                names = [_loop_names(child.move) for child in call.children]
                place = _place(_parts(call.result), names, scheme)
                if place is not None:
                    kept.places[call] = place
    return kept


def _place(parts: dict[Key, Any], names: list[dict[Key, Any]], scheme: Scheme) -> int | None:
    """A move that is searched twice counts the second time."""
    value = parts.get(scheme.part)
    if value is None or type(value) is bool:
        return None
    places = [place for place, own in enumerate(names) if own.get(scheme.naming) == value]
    is_repeated = len(places) == 2 and places[0] + 1 == places[1]
    return places[-1] if len(places) == 1 or (is_repeated and len(names) > 2) else None


def _decision(search: Search, states: States, players: Players) -> Decision | None:
    top = search.tops[0]
    if search.is_loop:
        holder = search.holder
        if holder is None or holder.result is UNFINISHED:
            return None
        children = search.tops
        code = holder.code
        side = players.sides[top.index].opponent
        parts = _parts(holder.result)
        if states.boards:
            parts |= {(BOARD_AFTER, name): value for name, value in holder.after.items()}
    else:
        children = top.children
        code = top.function.code
        side = players.sides[top.index]
        parts = _parts(top.result)
        if not isinstance(top.result, tuple) and returns_best(search, players):
            return None
    if not children or not search.is_finished:
        return None

    if search.is_swapped and not players.negates:
        side = side.opponent
    best = best_places(side, children, players)
    if search.is_undecided:
        best += best_places(side.opponent, children, players)
    names = [_names(place, child, search, states) for place, child in enumerate(children)]
    if not adds_one(code):
        for own in names:
            del own[LOOP_RESPELT, "from one"]
    scores = [players.scores[child.index] for child in children]
    if _lists_scores(parts, scores):
        return None
    best_values = [-scores[place] if players.negates else scores[place] for place in best]
    own_score = MISSING if search.is_loop else players.scores[top.index]
    return Decision(search, children, parts, names, best, scores, best_values, own_score)


def _lists_scores(parts: dict[Key, Any], scores: list[Any]) -> bool:
    """Whether a root hands every move's score to its caller, which then chooses unseen."""
    items = parts.get((WHOLE, "items"), ())
    negated = [-score if is_number(score) else score for score in scores]
    is_keyed = isinstance(parts[WHOLE, None], Pairs)
    return (is_keyed or len(items) > 2) and list(items) in (scores, negated)


def _parts(result: Any) -> dict[Key, Any]:
    """Each part of a result that could be a move."""
    parts: dict[Key, Any] = {(WHOLE, None): result}
    if isinstance(result, Outermost):
        parts[WHOLE, "object"] = result.identity
    if not isinstance(result, tuple):
        return parts

    items = dict(result) if isinstance(result, Pairs) else dict(enumerate(result))
    parts[WHOLE, "items"] = tuple(items.values())
    if len(items) > MOST_ITEMS and not isinstance(result, Outermost):
        return parts
    for key, item in items.items():
        parts[ITEM, key] = item
        # The rest may be a row and a column, and an item may be the whole line of play.
        rest = tuple(other for other_key, other in items.items() if other_key != key)
        if len(rest) > 1:
            parts[REST, key] = rest
        if isinstance(item, tuple) and item:
            parts[FIRST_OF, (key, 0)] = item[0]
            parts[FIRST_OF, (key, -1)] = item[-1]
    return parts


def _loop_names(move: tuple[Any, ...]) -> dict[Key, Any]:
    names: dict[Key, Any] = {(LOOP, None): move}
    names.update(((LOOP, place), value) for place, value in enumerate(move))
    return names


def _names(place: int, child: Call, search: Search, states: States) -> dict[Key, Any]:
    """Each thing that a program might call the move to this child."""
    move = search.moves[place] if search.is_loop else child.move
    names = _loop_names(move)
    coordinates = move[0] if len(move) == 1 else move
    if isinstance(coordinates, tuple):
        names[LOOP_RESPELT, "reversed"] = coordinates[::-1]
    names[LOOP_RESPELT, "from one"] = _from_one(coordinates)

    names[STATE, None] = states.of(child)
    for name, value in zip(child.function.fields, child.values):
        names[OTHER, name] = value
    names[OTHER, "place"] = place

    board = states.boards.get(states.of(child), ())
    cells = changed_cells(search.board or (), board)
    if len(cells) == 1:
        row, column = divmod(cells[0], len(board[0]))
        spellings = [cells[0], (row, column), (column, row), row, column]
        for number, spelling in enumerate(spellings + [_from_one(s) for s in spellings]):
            names[OTHER, number] = spelling
    return names


def _from_one(value: Any) -> Any:
    if isinstance(value, tuple):
        return tuple(map(_from_one, value))
    return value + 1 if type(value) is int else MISSING


def _likeliest_scheme(decisions: list[Decision]) -> Scheme | None:
    parts = dict.fromkeys(part for decision in decisions for part in decision.parts)
    namings = dict.fromkeys(naming for d in decisions for names in d.names for naming in names)
    named: dict[Scheme, int] = {}
    right: dict[Scheme, int] = {}
    for scheme in (Scheme(part, naming) for naming in namings for part in parts):
        if (scheme.part[0] == BOARD_AFTER) and scheme.naming[0] != STATE:
            continue
        places = [decision.place(scheme) for decision in decisions]
        count = sum(place is not None for place in places)
        if count > 0 and 2 * count >= len(decisions):
            named[scheme] = count
            right[scheme] = sum(place in d.best for place, d in zip(places, decisions))

    # A number that is always a child's score is taken for a score, unless nothing else is a move.
    moves = [s for s in named if not all(decision.is_score(s.part) for decision in decisions)]
    schemes = moves or [s for s in named if right[s] == len(decisions) and s.part[0] == WHOLE]
    if any(_is_trusted(scheme, decisions) for scheme in schemes):
        schemes = [scheme for scheme in schemes if scheme.naming[0] != OTHER]
    return max(schemes, key=lambda scheme: (right[scheme], named[scheme]), default=None)


def _is_trusted(scheme: Scheme, decisions: list[Decision]) -> bool:
    """Whether the root gives its loop's own variable. A counter may only index a list of moves."""
    if scheme.naming[0] != LOOP:
        return False
    columns = [[names.get(scheme.naming) for names in d.names] for d in decisions]
    is_counter = all(column == list(range(len(column))) for column in columns)
    return not is_counter and all(decision.place(scheme) is not None for decision in decisions)


def _settle(decision: Decision, scheme: Scheme | None) -> None:
    search = decision.search
    if scheme is None:
        empty = [value for key, value in decision.parts.items() if _is_no_move(decision, key)]
        search.stray_move = _text(empty[0]) if empty else None
        return

    search.kept = decision.place(scheme)
    names = [names.get(scheme.naming) for names in decision.names]
    is_counter = names == list(range(len(names)))
    search.is_kept_sure = scheme.naming[0] in (LOOP, STATE) and not is_counter
    search.gives_only_a_move = scheme.part[0] == WHOLE
    if search.kept is None and scheme.part[0] != BOARD_AFTER:
        whole = decision.parts[WHOLE, None]
        search.stray_move = _text(decision.parts.get(scheme.part, whole))


def _is_no_move(decision: Decision, part: Key) -> bool:
    """Whether a part holds what programs start their best move from: None, or −1."""
    value = decision.parts[part]
    holder = decision.search.holder
    if part[0] == ITEM and value == decision.own_score:
        return False
    if part == (WHOLE, None):
        if not (decision.search.is_loop and holder and holder.is_result_meant):
            return False
    elif part[0] not in (ITEM, REST):
        return False
    is_minus_one = value in (-1, (-1, -1)) and value not in decision.best_values
    return value is None or value == (None, None) or is_minus_one


def _text(value: Hashable) -> str:
    if isinstance(value, Opaque):
        value = value.value
    return label(value) or repr(value)
