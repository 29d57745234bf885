"""`record`, and the run that it gives."""

from __future__ import annotations

import json
import sys
from collections.abc import Callable, Sequence
from functools import cached_property
from types import TracebackType
from typing import Any

from .. import _binary
from .._result import Job, Result
from .._words import Error, Words, words_for
from .players import Asked
from .reading import Keywords, Reading, read
from .roots import Search
from .tracer import Tracer

# All of tic-tac-toe is 549,946 calls.
MOST_CALLS = 600_000
# With this line, a call may return either its best value or that value clamped to its window.
EITHER_FAIL = "convention fail-mixed\n"
# Only these flags change what the audit finds.
AUDIT_FLAGS = ("--algorithm=", "--ties=", "--fail=", "--lang=")


def record(
    *functions: str | Callable[..., Any],
    score: int | str | None = None,
    player: str | None = None,
    maximizer: object = None,
    alpha: str | None = None,
    beta: str | None = None,
    negamax: bool | None = None,
    state: str | None = None,
    root_loop: bool | None = None,
    max_calls: int = MOST_CALLS,
    **flags: object,
) -> Run:
    """Records these functions, given as such or by name, while a `with` block runs.

    It prints what it assumed, and keywords overrule that:

    - `score`: the index or the key of the score in a result;
    - `player`: the argument that says who moves, and `maximizer`: its value for MAX;
    - `alpha`, `beta`, `state`: the arguments that hold those, such as "a" or "self.board";
    - `negamax`: whether a call returns the value for the player to move;
    - `root_loop`: whether the outermost calls are the moves of one root.

    Past `max_calls` the program goes on, unrecorded. Other keywords are the command's flags, such
    as `lang="fr"`.
    """
    words = words_for(flags.get("lang"))
    if not functions:
        raise Error(words.nothing_to_record)
    if max_calls < 1:
        raise Error(words.no_calls_allowed)

    if negamax is None and flags.get("algorithm"):
        negamax = "negamax" in str(flags["algorithm"])
    root = flags.get("root")
    players = Asked(player, maximizer, None if root is None else str(root).lower())
    keywords = Keywords(score, players, alpha, beta, negamax, state, root_loop)

    # A wrong flag is reported before the program runs, which may take long.
    _binary.check_arguments(_binary.arguments(flags))
    return Run(Tracer(functions, max_calls, words), keywords, flags)


class Audited(Result):
    """Searches that a program made, of which the command draws the first that has a fault."""

    def __init__(
        self, reading: Reading, searches: list[Search], flags: dict[str, object], words: Words
    ) -> None:
        self._reading = reading
        self._searches = searches
        self._flags = flags
        self._words = words
        self.notes = []

    @cached_property
    def _job(self) -> Job:  # type: ignore[override]
        flags = {key: value for key, value in self._flags.items() if value is not None}
        algorithm = "negamax" if self._reading.negates else "minimax"
        arguments = ["--log=-", *_binary.arguments({"algorithm": algorithm, **flags})]

        text = self._reading.log.text(self._searches)
        if "fail" not in flags:
            text = EITHER_FAIL + text
        log = self._within_limit(text.encode(errors="replace"))

        if self._reading.log.windows and "ties" not in flags and _keeps_ties(log, arguments):
            self._note([self._words.keeps_ties])
            arguments.append("--ties=keep")
        return Job(log, arguments)

    def _within_limit(self, log: bytes) -> bytes:
        """Ends the log before a call, if it is more than the command reads."""
        if len(log) > _binary.MOST_BYTES:
            last_newline = log.rindex(b"\ncall ", 0, _binary.MOST_BYTES)
            log = log[: last_newline + 1]
            self._note([self._words.log_too_large.format(calls=log.count(b"\ncall "))])
        return log

    def __str__(self) -> str:
        """Each fault in a sentence, with its line in the program."""
        report, notices = _binary.run(
            ["check", "-", *_audit_flags(self._job.arguments)], self._job.source
        )
        self._note(notices)
        return report.decode().rstrip()


def _audit_flags(arguments: Sequence[str]) -> list[str]:
    return [argument for argument in arguments if argument.startswith(AUDIT_FLAGS)]


def _keeps_ties(log: bytes, arguments: list[str]) -> bool:
    """Whether the only cuts that the program misses are those where v equals α or β."""
    return _misses_cuts(log, arguments, "cut") and not _misses_cuts(log, arguments, "keep")


def _misses_cuts(log: bytes, arguments: list[str], ties: str) -> bool:
    summary, _ = _binary.run(
        ["--log=-", *_audit_flags(arguments), f"--ties={ties}", "--format=summary"], log
    )
    return any(fault["kind"] == "missed-cut" for fault in json.loads(summary)["faults"])


class Run(Audited):
    """A program's own search.

    It can be used once its `with` block has ended, even by an exception.
    """

    def __init__(self, tracer: Tracer, keywords: Keywords, flags: dict[str, object]) -> None:
        self._tracer = tracer
        self._keywords = keywords
        self._flags = flags
        self._words = tracer.words
        self._has_started = False
        self._has_ended = False
        self.notes = []

    def __enter__(self) -> Run:
        if self._has_started:
            raise Error(self._words.already_used)
        self._has_started = True
        self._tracer.start(sys._getframe(1))
        return self

    def __exit__(
        self, kind: object, error: BaseException | None, traceback: TracebackType | None
    ) -> None:
        self._tracer.finish(traceback)
        self._has_ended = True
        try:
            self._note(self._reading.notes)
        except Error:
            # The program's own exception comes first. Ours is raised again when the run is used.
            if error is None:
                raise

    @cached_property
    def _reading(self) -> Reading:  # type: ignore[override]
        if not self._has_ended:
            raise Error(self._words.still_recording)
        return read(self._tracer, self._keywords)

    @property
    def _searches(self) -> list[Search]:  # type: ignore[override]
        return self._reading.searches

    @cached_property
    def searches(self) -> list[Result]:
        """One search for each turn of a game.

        The run itself shows the first that has a fault, or else the first of all.
        """
        return [
            Audited(self._reading, [search], self._flags, self._words) for search in self._searches
        ]
