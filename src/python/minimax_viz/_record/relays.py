"""Taking out the calls that only hand a state on.

An example of such a relay is a `value` that chooses between `max_value` and `min_value`.
"""

from __future__ import annotations

from dataclasses import replace

from .._values import is_number
from .calls import Call, Function, Site, descend
from .names import names_a_side

# The function that stands for a relay and its child together, by those two.
Merged = dict[tuple[Function, Function], Function]


def remove_relays(tops: list[Call]) -> None:
    """Changes the calls in place."""
    by_function: dict[Function, list[Call]] = {}
    for call in descend(tops):
        by_function.setdefault(call.function, []).append(call)
    if len(by_function) < 2:
        return

    bystanders = {
        function for function, calls in by_function.items() if _is_bystander(function, calls)
    }
    for calls in by_function.values():
        for call in calls:
            call.children = [child for child in call.children if not _is_idle(child, bystanders)]

    kept = [function for function in by_function if function not in bystanders]
    relays = {function for function in kept if _is_relay(function, by_function[function])}
    if len(relays) == len(kept):
        relays = set()
    hand_overs = _hand_over_sites([call for function in kept for call in by_function[function]])
    merged: Merged = {}
    for call in descend(tops):
        while call.children and (call.function in relays or call.children[0].site in hand_overs):
            _become_child(call, merged, relays)


def _hand_over_sites(calls: list[Call]) -> set[Site]:
    """The sites at which a call only ever returns what another function makes of its state."""
    hands_over: dict[Site, bool] = {}
    for call in calls:
        for child in call.children:
            is_alone = len(call.children) == 1 and not child.site.variables
            is_other = child.function is not call.function and child.result == call.result
            are_sides = names_a_side(call.function.name) and names_a_side(child.function.name)
            so_far = hands_over.get(child.site, True)
            hands_over[child.site] = so_far and is_alone and is_other and not are_sides
    return {site for site, always in hands_over.items() if always}


def _is_bystander(function: Function, calls: list[Call]) -> bool:
    """Whether it was watched in case the recursion went through it, and that never happened."""
    return not function.is_search and not any(call.function.is_search for call in descend(calls))


def _is_idle(call: Call, bystanders: set[Function]) -> bool:
    if call.function in bystanders:
        return True
    # A helper that returns nothing without searching has found its move illegal.
    return not call.function.is_search and not call.children and call.result is None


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

    # A helper that only loops over the moves returns their scores, of which its caller makes the
    # value.
    if is_number(child.result) or not is_number(call.result):
        call.result = child.result
        call.return_line = child.return_line
    call.function = merged[pair]
    call.values += child.values
    call.children = child.children
    call.left_at = child.left_at
    call.is_cached = child.is_cached
    if call.position is None:
        call.position = child.position
