"""Working out who moves in each call.

Each candidate reading splits the calls into classes, by an argument, a function or a level. It is
then tested against what the calls chose. A name counts as evidence, but the run has the last word.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from .._values import freeze
from .._words import Error
from . import remarks
from .calls import MISSING, Call, Table
from .choices import Choice, Side, misfit, sides_by_choices
from .names import DEPTH_WORDS, PLAYER_WORDS, names_a_side, says_max, words_of
from .remarks import Remark
from .roots import Search

USUAL_MAXIMIZERS = ("X", "x", "AI", "ai", "computer", "white", "WHITE", True)
# A field with more values than this is no player.
MOST_PLAYERS = 6
# Turns may come round after this many moves, as with one hero and two monsters.
CYCLES = (3, 4, 5)
# An unusual reading needs this many telling calls for each of its classes, or it fits by chance.
EVIDENCE_FOR_A_CLASS = 2


@dataclass
class Asked:
    """What the keywords `player`, `maximizer` and `root` say."""

    field: str | None = None
    maximizer: Any = None
    root: str | None = None


@dataclass
class Turns:
    """One reading of who moves."""

    # Each call's class. One that is MISSING moves after its caller.
    classes: list[Any]
    remark: Remark
    # The argument that the classes are the values of.
    name: str | None = None
    sides: dict[Any, Side] = field(default_factory=dict)
    # Whether a name or a keyword says which class is MAX.
    is_stated: bool = False
    # Whether a search may have the sides the other way round.
    may_swap: bool = True
    # How badly the calls' choices fit it. It is 0 if all do.
    misfit: float = 0

    def side_of(self, call: Call) -> Side | None:
        return self.sides.get(self.classes[call.index])

    def misfit_of(self, choices: list[Choice], *, is_swapped: bool = False) -> float:
        total = 0.0
        for choice in choices:
            if side := self.side_of(choice.call):
                total += misfit(choice, side.opponent if is_swapped else side)
        return total


def alternation(table: Table) -> Turns:
    classes = [call.level % 2 for call in table.calls]
    return Turns(classes, remarks.PLAYERS_ALTERNATE, sides={0: Side.MAX, 1: Side.MIN})


def likeliest_turns(
    table: Table, searches: list[Search], asked: Asked, *, may_be_unusual: bool
) -> Turns:
    """The reading under which MAX takes the greatest value and MIN the least."""
    if asked.field or asked.maximizer is not None:
        return _tested(_asked_turns(table, asked), searches)
    if asked.root:
        return _tested(alternation(table), searches)

    for turns in _stated_turns(table):
        if not is_stuck(table, _tested(turns, searches)):
            return turns

    usual = [*(_by_field(table, name) for name in player_fields(table)), alternation(table)]
    tested = [turns for turns in usual if not is_stuck(table, _tested(turns, searches))]
    best = min(tested, key=lambda turns: turns.misfit, default=usual[-1])
    if best.misfit == 0 or not may_be_unusual:
        return best
    unusual = (_tested(turns, searches) for turns in _unusual_turns(table))
    return next((turns for turns in unusual if _is_borne_out(table, turns, searches)), best)


def _is_borne_out(table: Table, turns: Turns, searches: list[Search]) -> bool:
    """Whether an unusual reading fits every call, and too many to do so by chance."""
    telling = [choice for search in searches for choice in search.choices if choice.is_telling]
    has_evidence = len(telling) >= EVIDENCE_FOR_A_CLASS * len(turns.sides)
    has_both_sides = len({turns.side_of(choice.call) for choice in telling}) > 1
    return turns.misfit == 0 and has_evidence and has_both_sides and not is_stuck(table, turns)


def _tested(turns: Turns, searches: list[Search]) -> Turns:
    """Settles the sides that the run tells, and measures the misfit."""
    by_class: dict[Any, list[Choice]] = defaultdict(list)
    for search in searches:
        for choice in search.choices:
            by_class[turns.classes[choice.call.index]].append(choice)
    classes = [value for value in dict.fromkeys(turns.classes) if value is not MISSING]
    turns.sides = sides_by_choices(classes, by_class, turns.sides, is_stated=turns.is_stated)

    turns.misfit = 0
    for search in searches:
        misfits = [turns.misfit_of(search.choices)]
        if turns.may_swap and misfits != [0]:
            misfits.append(turns.misfit_of(search.choices, is_swapped=True))
        turns.misfit += min(misfits)
    return turns


def is_stuck(table: Table, turns: Turns) -> bool:
    """Some games give extra turns, but in none does a player never hand the turn over."""
    following: dict[Side, set[Side]] = defaultdict(set)
    for parent in table.parents:
        for child in parent.children:
            before = turns.side_of(parent)
            if before:
                following[before].add(turns.side_of(child) or before.opponent)
    return any(after == {before} for before, after in following.items())


def _values(table: Table, name: str) -> list[Any]:
    return [value for value in dict.fromkeys(table.columns[name]) if value is not MISSING]


def _by_field(table: Table, name: str) -> Turns:
    values = _values(table, name)
    turns = Turns(table.columns[name], remarks.PLAYER_IS, name)
    maximizer = _stated_maximizer(name, values)
    turns.is_stated = maximizer is not MISSING
    if not turns.is_stated:
        maximizer = next((value for value in values if value in USUAL_MAXIMIZERS), values[0])
    turns.sides = _sides_with(maximizer, values)
    return turns


def _sides_with(maximizer: Any, values: list[Any]) -> dict[Any, Side]:
    return {value: Side.MAX if value == maximizer else Side.MIN for value in values}


def _stated_maximizer(name: str, values: list[Any]) -> Any:
    """MAX's value, if the field's name or its values say which it is."""
    if names_a_side(name) and set(values) <= {True, False}:
        return says_max(name)
    if "agent" in words_of(name) and 0 in values:
        return 0
    return next((value for value in values if isinstance(value, str) and says_max(value)), MISSING)


def _asked_turns(table: Table, asked: Asked) -> Turns:
    words = table.words
    if asked.field:
        name = table.asked_for("player", asked.field)
    else:
        names = [turns.name for turns in _stated_turns(table) if turns.name]
        names += player_fields(table)
        if not names:
            raise Error(words.maximizer_needs_player)
        name = names[0]

    turns = _by_field(table, name)
    if asked.maximizer is not None:
        values = _values(table, name)
        maximizer = freeze(asked.maximizer)
        if maximizer not in values and len(values) > 1:
            told = ", ".join(map(repr, values[:MOST_PLAYERS]))
            raise Error(
                words.no_such_maximizer.format(maximizer=maximizer, field=name, values=told)
            )
        turns.sides = _sides_with(maximizer, values)
        turns.is_stated = True
        turns.may_swap = False
    return turns


def _stated_turns(table: Table) -> Iterator[Turns]:
    """The readings that a name suggests. That of a lone function suggests none."""
    names = list(dict.fromkeys(function.name for function in table.functions))
    if len(names) > 1 and any(map(names_a_side, names)):
        classes = [call.function.name for call in table.calls]
        said = {name: says_max(name) for name in names if names_a_side(name)}
        sides = {name: Side.MAX if is_max else Side.MIN for name, is_max in said.items()}
        yield Turns(classes, remarks.PLAYERS_BY_NAME, sides=sides, is_stated=True)

    for name in _small_fields(table):
        turns = _by_field(table, name)
        if turns.is_stated and ("." not in name or len(turns.sides) > 1):
            yield turns


def stuck_names(table: Table) -> list[str]:
    """What seems, by its name, to say who moves, although it never hands the turn over."""
    stuck = [turns for turns in _stated_turns(table) if is_stuck(table, turns)]
    functions = " / ".join(dict.fromkeys(function.name for function in table.functions))
    return [turns.name or functions for turns in stuck]


def _small_fields(table: Table) -> list[str]:
    """The fields that have few enough values, and simple enough ones, to say who moves."""
    names = []
    for name in table.columns:
        values = table.distinct(name)
        are_simple = all(isinstance(value, (int, float, str)) for value in values)
        has_other_role = name in table.taken or words_of(name) & DEPTH_WORDS
        if are_simple and 0 < len(values) <= MOST_PLAYERS and not has_other_role:
            names.append(name)
    return names


def player_fields(table: Table) -> list[str]:
    """The fields of two values that alternate, or that change and have a player's name."""
    found = []
    for name in _small_fields(table):
        if len(table.distinct(name)) != 2:
            continue
        column = table.columns[name]
        pairs = [(column[parent], column[child]) for parent, child in table.edges]
        changes = [before != after for before, after in pairs if MISSING not in (before, after)]
        has_telling_name = words_of(name) & PLAYER_WORDS or names_a_side(name)
        if any(changes) and (has_telling_name or all(changes)):
            found.append(name)
    return sorted(found, key=lambda name: not words_of(name) & PLAYER_WORDS)


def _unusual_turns(table: Table) -> Iterator[Turns]:
    if len(table.functions) > 1:
        yield Turns([call.function.name for call in table.calls], remarks.PLAYERS_BY_NAME)
    names = [name for name in _small_fields(table) if len(table.distinct(name)) > 1]
    for name in names:
        yield _by_field(table, name)
    for count in CYCLES:
        classes = [call.level % count for call in table.calls]
        yield Turns(classes, remarks.PLAYERS_CYCLE.format(count=count))
    for name in names:
        column = table.columns[name]
        classes = [column[c.children[0].index] if c.children else MISSING for c in table.calls]
        yield Turns(classes, remarks.PLAYER_IS_IN_CHILDREN.format(field=name))
