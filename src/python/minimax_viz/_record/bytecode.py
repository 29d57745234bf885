"""What a function's instructions tell. Its source may not be at hand."""

from __future__ import annotations

import dis
from types import CodeType, FrameType

from .calls import Site

# The first instruction of a loop starts within this many bytes of it, prefix included.
LOOP_HEAD_BYTES = 4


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
    for index, instruction in enumerate(instructions):
        if instruction.opname != "FOR_ITER":
            continue
        loop_end = instruction.argval
        if instruction.offset < frame.f_lasti < loop_end:
            # A jump back lands on the instruction's prefix, if it has one.
            loop_start = instructions[index - 1].offset + 1
            loops.append(range(loop_start, loop_end))
            variables += _loop_variables(instructions[index + 1 :])

    # In `max(moves, key=lambda move: …)`, the parameter plays the part of a loop's variable.
    if code.co_name == "<lambda>":
        variables += code.co_varnames[: code.co_argcount]
    return Site(frame.f_lineno or code.co_firstlineno, tuple(variables), tuple(loops))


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
