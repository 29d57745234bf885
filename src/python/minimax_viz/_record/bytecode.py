"""What a function's instructions tell. Its source may not be at hand."""

from __future__ import annotations

import dis
from types import CodeType, FrameType

from .calls import Site


def _instructions(code: CodeType) -> list[dis.Instruction]:
    return [
        instruction
        for instruction in dis.get_instructions(code)
        if instruction.opname != "EXTENDED_ARG"
    ]


def site_of(frame: FrameType) -> Site:
    """The place at which this frame is making a call."""
    code, instructions, variables, loops = frame.f_code, _instructions(frame.f_code), [], []
    for at, loop in enumerate(instructions):
        if loop.opname == "FOR_ITER" and loop.offset < frame.f_lasti < loop.argval:
            # A jump back lands on the instruction's prefix, if it has one.
            loops.append(range(instructions[at - 1].offset + 1, loop.argval))
            variables += _targets(instructions[at + 1 :])
    if code.co_name == "<lambda>":
        variables += code.co_varnames[: code.co_argcount]
    return Site(frame.f_lineno or code.co_firstlineno, tuple(variables), tuple(loops))


def _targets(instructions: list[dis.Instruction]) -> list[str]:
    """The variables that a loop assigns, given its body."""
    names: list[str] = []
    for instruction in instructions:
        if instruction.opname.startswith("STORE_"):
            # Since Python 3.13 one instruction may store two variables, or store one and load another.
            stored = (
                instruction.argval
                if isinstance(instruction.argval, tuple)
                else (instruction.argval,)
            )
            names += stored[: instruction.opname.count("STORE_")]
        if "LOAD" in instruction.opname or not instruction.opname.startswith(("STORE_", "UNPACK_")):
            break
    return [name for name in names if name != "_"]


def starts_loop(site: Site, offset: int) -> bool:
    """Whether this instruction is the head of one of the site's `for` loops."""
    return any(loop.start <= offset < loop.start + 4 for loop in site.loops)


def is_returning(frame: FrameType) -> bool:
    """A frame that an exception unwinds also reports a return, of None."""
    return dis.opname[frame.f_code.co_code[frame.f_lasti]].startswith("RETURN_")


def negates_a_call(code: CodeType) -> bool:
    """Whether it has `-name(…)`, in a statement that calls the function itself."""
    is_calling, previous = False, ""
    for instruction in _instructions(code):
        if instruction.opname == "UNARY_NEGATIVE" and previous.startswith("CALL") and is_calling:
            return True
        is_calling = instruction.argval == code.co_name or (
            is_calling and not instruction.opname.startswith("STORE_")
        )
        previous = instruction.opname
    return False
