"""How a run ended: by itself, by a crash, or by an exception that the program caught."""

from __future__ import annotations

import traceback
from dataclasses import dataclass
from types import CodeType

from . import remarks
from .calls import Call, Function, Origin, Outside, Site
from .discovery import is_own
from .remarks import Remarks
from .roots import Search

# No program raises these on purpose to stop its search.
MISTAKES = (
    ArithmeticError,
    AttributeError,
    LookupError,
    NameError,
    RecursionError,
    TypeError,
    ValueError,
)
LONGEST_MESSAGE = 200


@dataclass
class Crash:
    text: str
    # The program's last line that the exception went through.
    code: CodeType | None
    line: int | None


def crash_of(error: BaseException | None) -> Crash | None:
    """Leaving by `sys.exit` or by Ctrl-C is no crash."""
    if not isinstance(error, Exception):
        return None
    own = [step for step in traceback.walk_tb(error.__traceback__) if is_own(step[0].f_code)]
    said = traceback.format_exception_only(type(error), error)[-1]
    text = " ".join(said.split())[:LONGEST_MESSAGE]
    if not own:
        return Crash(text, None, None)
    frame, line = own[-1]
    return Crash(text, frame.f_code, line)


def call_that_crashed(code: CodeType, line: int) -> Call:
    """Stands for a search that the program crashed before reaching, so that it has a report."""
    site = Site(line, variables=(), loops=(), turnings=frozenset())
    call = Call(Function(code, fields=(), is_search=False), (), site, move=(), level=0)
    call.origin = Origin([Outside(code, site, before={})])
    call.return_line = line
    return call


def drop_caught_searches(
    searches: list[Search], error: BaseException | None, said: Remarks
) -> tuple[list[Search], int]:
    """Leaves out the searches that the program itself gave up, as it does when time runs out.

    Also gives the place of the search to show if none has a fault.
    """
    last = searches[-1]
    if error is not None and not isinstance(error, Exception) and not last.is_finished:
        said.doubts.append(remarks.INTERRUPTED)
    caught = [s for s in searches if s.raised and not (s is last and error is not None)]
    if not caught:
        return searches, 0

    raised = caught[0].raised or Exception
    kept = [search for search in searches if not any(search is other for other in caught)]
    if issubclass(raised, MISTAKES) and raised.__module__ == "builtins":
        said.doubts.append(remarks.ERROR_HIDDEN.format(name=raised.__name__))
    else:
        remark = remarks.EXCEPTION_CAUGHT if kept else remarks.ONLY_SEARCH_STOPPED
        said.assumed.append(remark.format(name=raised.__name__))

    finished_before = next(place for place, s in enumerate(searches) if s is caught[0])
    return kept or searches, max(finished_before - 1, 0)
