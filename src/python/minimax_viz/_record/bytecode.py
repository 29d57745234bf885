"""What a function's instructions tell. Its source may not be at hand."""

from __future__ import annotations

import dis
import functools
from collections.abc import Iterator
from types import CodeType, FrameType

from .calls import Site

# The first instruction of a loop starts within this many bytes of it, prefix included.
LOOP_HEAD_BYTES = 4
# A function that uses one of these chooses among values.
CHOOSING_NAMES = {"max", "min", "sorted", "sort", "argmax", "argmin", "any", "all"}
CACHED_CODES = 1024


@functools.lru_cache(maxsize=CACHED_CODES)
def _instructions(code: CodeType) -> list[dis.Instruction]:
    """The instructions, without the prefixes that only widen the next one's argument."""
    instructions = dis.get_instructions(code)
    return [instruction for instruction in instructions if instruction.opname != "EXTENDED_ARG"]


def site_of(frame: FrameType) -> Site:
    """Where this frame is making a call."""
    code = frame.f_code
    instructions = _instructions(code)
    variables = []
    loops = []
    turnings: set[int] = set()
    for index, instruction in enumerate(instructions):
        if instruction.opname != "FOR_ITER":
            continue
        loop_end = instruction.argval
        if instruction.offset < frame.f_lasti < loop_end:
            # A jump back lands on the instruction's prefix, if it has one.
            loop_start = instructions[index - 1].offset + 1
            loops.append(range(loop_start, loop_end))
            variables += _loop_variables(instructions[index + 1 :])
            head = range(loop_start, instruction.offset + 1)
            turnings.update(head, _jumps_to(head, instructions))

    # In `max(moves, key=lambda move: …)`, the parameter plays the part of a loop's variable.
    if code.co_name == "<lambda>":
        variables += code.co_varnames[: code.co_argcount]
    line = frame.f_lineno or code.co_firstlineno
    has_way_out = bool(loops) and any(_leaves(step, loops[0]) for step in instructions)
    return Site(line, tuple(variables), tuple(loops), frozenset(turnings), has_way_out)


def _leaves(instruction: dis.Instruction, loop: range) -> bool:
    if instruction.offset not in loop:
        return False
    jumps_out = "JUMP" in instruction.opname and instruction.argval not in loop
    return jumps_out or instruction.opname.startswith("RETURN_")


def _jumps_to(head: range, instructions: list[dis.Instruction]) -> list[int]:
    """A loop that fits on one line is reported at its jump, and not at its head."""
    jumps = [jump for jump in instructions if jump.opname.startswith("JUMP_")]
    return [jump.offset for jump in jumps if jump.argval in head]


def _loop_variables(body: list[dis.Instruction]) -> list[str]:
    """The variables that a loop assigns before it does anything else."""
    names: list[str] = []
    for instruction in body:
        operation = instruction.opname
        if operation.startswith("STORE_"):
            names += _stored_names(instruction)
        if "LOAD" in operation or not operation.startswith(("STORE_", "UNPACK_")):
            break
    return [name for name in names if name != "_"]


def _stored_names(instruction: dis.Instruction) -> tuple[str, ...]:
    # Since Python 3.13 one instruction may store two variables, or store one and load another.
    if isinstance(instruction.argval, tuple):
        return instruction.argval[: instruction.opname.count("STORE_")]
    return (instruction.argval,)


def starts_loop(site: Site, offset: int) -> bool:
    """Whether this instruction is the head of one of the site's `for` loops."""
    return any(loop.start <= offset < loop.start + LOOP_HEAD_BYTES for loop in site.loops)


def is_returning(frame: FrameType) -> bool:
    """Tells a true return from an exception's unwinding, which is reported as a return of None."""
    opcode = frame.f_code.co_code[frame.f_lasti]
    return dis.opname[opcode].startswith("RETURN_")


def negates_a_call(code: CodeType) -> bool:
    """Whether it has `-name(…)`, in a statement that calls the function itself."""
    statement_recurses = False
    follows_call = False
    for instruction in _instructions(code):
        if instruction.opname == "UNARY_NEGATIVE" and follows_call and statement_recurses:
            return True
        if instruction.argval == code.co_name:
            statement_recurses = True
        elif instruction.opname.startswith("STORE_"):
            statement_recurses = False
        follows_call = instruction.opname.startswith("CALL")
    return False


def returns_variable(frame: FrameType) -> bool:
    """Whether the frame is returning what it has just computed or loaded, and not a constant."""
    done = [step for step in _instructions(frame.f_code) if step.offset <= frame.f_lasti]
    return not any(step.opname.endswith("_CONST") for step in done[-2:])


def uses_result(caller: FrameType | None) -> bool:
    """Whether a function keeps the result of the call that it is making."""
    if caller is None or caller.f_code.co_name == "<lambda>":
        return False
    steps = (step for step in _instructions(caller.f_code) if step.offset > caller.f_lasti)
    following = next((step.opname for step in steps if step.opname != "CALL"), "")
    return following.startswith(("STORE_", "UNPACK_", "RETURN_VALUE"))


def parameters_of(code: CodeType) -> tuple[str, ...]:
    return code.co_varnames[: code.co_argcount + code.co_kwonlyargcount]


def is_block(code: CodeType) -> bool:
    """Whether it is a function or a module, and not a lambda or a comprehension in one."""
    return code.co_name == "<module>" or not code.co_name.startswith("<")


def anonymous_parts(code: CodeType) -> Iterator[CodeType]:
    """The code itself, with the lambdas and the comprehensions in it."""
    yield code
    for constant in code.co_consts:
        if isinstance(constant, CodeType) and constant.co_name.startswith("<"):
            yield from anonymous_parts(constant)


def chooses_among_results(codes: list[CodeType]) -> bool:
    """Whether these functions together loop, compare, and return something, as a search does."""
    parts = [part for code in codes for part in anonymous_parts(code)]
    names = {name for part in parts for name in part.co_names}
    steps = [step for part in parts for step in _instructions(part)]

    has_loop = "map" in names or any(_is_loop(step) for step in steps)
    is_ordering = any(step.opname == "COMPARE_OP" and step.argval[0] in "<>" for step in steps)
    # A search may only ask whether some move wins.
    answers_yes = any(step.argval is True for step in steps)
    is_choosing = is_ordering or answers_yes or bool(names & CHOOSING_NAMES)
    # A tree may be searched with no loop, by a call for its left and one for its right.
    is_branching = has_loop or bool(names & {"max", "min"})
    return is_branching and is_choosing and "input" not in names and any(map(_returns, codes))


def _is_loop(step: dis.Instruction) -> bool:
    return step.opname == "FOR_ITER" or ("JUMP" in step.opname and step.argval < step.offset)


def _returns(code: CodeType) -> bool:
    """Whether it may return something else than None."""
    steps = _instructions(code)
    for before, step in zip(steps, steps[1:]):
        loads_none = before.opname == "LOAD_CONST" and before.argval is None
        if step.opname == "RETURN_VALUE" and not loads_none:
            return True
        if step.opname == "RETURN_CONST" and step.argval is not None:
            return True
    return False


def adds_one(code: CodeType) -> bool:
    steps = _instructions(code)
    for before, step in zip(steps, steps[1:]):
        is_addition = step.opname.endswith("_ADD") or step.argrepr in ("+", "+=")
        if is_addition and type(before.argval) is int and before.argval == 1:
            return True
    return False
