"""Taking out the calls that only hand a state on.

An example of such a relay is a `value` that chooses between `max_value` and `min_value`.
"""

from __future__ import annotations

from dataclasses import replace

from .calls import Call, Function, descend
from .names import names_a_side

# The function that stands for a relay and its child together, by those two.
Merged = dict[tuple[Function, Function], Function]


def remove_relays(tops: list[Call]) -> list[str]:
    """Changes the calls in place. Gives the functions that recurse, yet were not asked for."""
    by_function: dict[Function, list[Call]] = {}
    for call in descend(tops):
        by_function.setdefault(call.function, []).append(call)
    if len(by_function) < 2:
        return []

    bystanders = {
        function for function, calls in by_function.items() if _is_bystander(function, calls)
    }
    for calls in by_function.values():
        for call in calls:
            call.children = [child for child in call.children if not _is_idle(child, bystanders)]

    kept = [function for function in by_function if function not in bystanders]
    relays = {function for function in kept if _is_relay(function, by_function[function])}
    if relays and len(relays) < len(kept):
        merged: Merged = {}
        for call in descend(tops):
            while call.function in relays and call.children:
                _become_child(call, merged, relays)
    return [function.name for function in kept if not function.is_named]


def _is_bystander(function: Function, calls: list[Call]) -> bool:
    """Whether it was watched in case the recursion went through it, and that never happened."""
    return not function.is_named and not any(call.function.is_named for call in descend(calls))


def _is_idle(call: Call, bystanders: set[Function]) -> bool:
    if call.function in bystanders:
        return True
    # A helper that returns nothing without searching has found its move illegal.
    return not call.function.is_named and not call.children and call.result is None


def _is_relay(function: Function, calls: list[Call]) -> bool:
    """Whether each of its calls makes at most one other, of another function."""
    parents = [call for call in calls if call.children]
    if not parents or names_a_side(function.name):
        return False
    return all(
        len(call.children) == 1 and call.children[0].function is not function for call in parents
    )


def _become_child(call: Call, merged: Merged, relays: set[Function]) -> None:
    """The call keeps its move and its origin, and the fields that the child lacks."""
    child = call.children[0]
    pair = (call.function, child.function)
    if pair not in merged:
        merged[pair] = replace(child.function, fields=call.function.fields + child.function.fields)
        if child.function in relays:
            relays.add(merged[pair])

    # A helper that only loops over the moves returns their scores, of which the named function
    # makes the value.
    is_helper = not child.function.is_named and not names_a_side(child.function.name)
    if not (is_helper and call.function.is_named):
        call.result = child.result
        call.return_line = child.return_line
    call.function = merged[pair]
    call.values += child.values
    call.children = child.children
