"""Taking out the calls that only hand a state on, such as a `value` that chooses `max_value` or `min_value`."""

from __future__ import annotations

from dataclasses import replace

from .calls import Call, Function, descend, says_max


def without_relays(tops: list[Call]) -> tuple[list[Call], list[str]]:
    """Also gives the functions that were not asked for, and that the recursion proved to go through."""
    by_function: dict[Function, list[Call]] = {}
    for call in descend(tops):
        by_function.setdefault(call.function, []).append(call)
    if len(by_function) < 2:
        return tops, []
    bystanders = {
        function
        for function, calls in by_function.items()
        if not function.is_named and not any(below.function.is_named for below in descend(calls))
    }
    for calls in by_function.values():
        for call in calls:
            call.children = [child for child in call.children if not _is_idle(child, bystanders)]
    kept = [function for function in by_function if function not in bystanders]
    relays = {function for function in kept if _is_relay(function, by_function[function])}
    if relays and len(relays) < len(kept):
        merged: dict[tuple[Function, Function], Function] = {}
        for call in descend(tops):
            while call.function in relays and call.children:
                _become_child(call, merged, relays)
    return tops, [function.name for function in kept if not function.is_named]


def _is_idle(call: Call, bystanders: set[Function]) -> bool:
    """A helper that returns nothing without searching has found its move illegal."""
    return call.function in bystanders or (
        not call.function.is_named and not call.children and call.result is None
    )


def _is_relay(function: Function, calls: list[Call]) -> bool:
    hands_on = [call.children for call in calls if call.children]
    is_single = all(
        len(children) == 1 and children[0].function is not function for children in hands_on
    )
    return bool(hands_on) and is_single and says_max(function.name) is None


def _become_child(
    call: Call, merged: dict[tuple[Function, Function], Function], relays: set[Function]
) -> None:
    """The call keeps its move and its origin, and the fields that the child lacks."""
    child = call.children[0]
    pair = (call.function, child.function)
    if pair not in merged:
        merged[pair] = replace(child.function, fields=call.function.fields + child.function.fields)
        if child.function in relays:
            relays.add(merged[pair])
    # A helper that only loops over the moves returns their scores, of which the named function makes the value.
    if (
        child.function.is_named
        or not call.function.is_named
        or says_max(child.function.name) is not None
    ):
        call.result, call.return_line = child.result, child.return_line
    call.function, call.values, call.children = (
        merged[pair],
        call.values + child.values,
        child.children,
    )
