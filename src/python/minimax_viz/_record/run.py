"""`record`, and the run that it gives."""

from __future__ import annotations

import html
import sys
from collections.abc import Callable, Iterable
from functools import cached_property
from types import TracebackType
from typing import Any

from .. import _binary
from .._result import Job, Result
from .._words import Error, Words, words_for
from .players import Asked
from .reading import Keywords, Reading, read
from .recording import Recording
from .rules import Rules
from .targets import Targets
from .tracer import Tracer

# All of tic-tac-toe is 549,946 calls.
MOST_CALLS = 600_000
# Only these flags change what the audit finds.
AUDIT_FLAGS = ("--algorithm=", "--ties=", "--fail=", "--lang=", "--rules=")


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
    successors: Callable[[Any], Iterable[Any]] | None = None,
    utility: Callable[[Any], Any] | None = None,
    terminal: Callable[[Any], object] | None = None,
    **flags: object,
) -> Run:
    """Records these functions, given as such or by name, while a `with` block runs.

    With none, it records those that recurse. `print(run)` gives the verdict, and what was assumed.
    Keywords overrule that:

    - `score`: the index or the key of the score in a result;
    - `player`: the argument that says who moves, and `maximizer`: its value for MAX;
    - `alpha`, `beta`, `state`: the arguments that hold those, such as "a" or "self.board";
    - `negamax`: whether a call returns the value for the player to move;
    - `root_loop`: whether the outermost calls are the moves of one root;
    - `successors`, `utility`, `terminal`: your game's rules, as `explore` takes them.

    Past `max_calls` the program goes on, unrecorded. Other keywords are the command's flags, such
    as `lang="fr"` or `rules="tictactoe"`.
    """
    words = words_for(flags.get("lang"))
    if max_calls < 1:
        raise Error(words.no_calls_allowed)
    rules = None
    if successors and utility and not flags.get("rules"):
        rules = Rules(successors, utility, terminal, state, words)
    elif successors or utility or terminal:
        raise Error(words.half_the_rules)

    if negamax is None and flags.get("algorithm"):
        negamax = "negamax" in str(flags["algorithm"])
    root = flags.get("root")
    players = Asked(player, maximizer, None if root is None else str(root).lower())
    keywords = Keywords(score, players, alpha, beta, negamax, state, root_loop)

    # A wrong flag is reported before the program runs, which may take long.
    _binary.check_arguments(_binary.arguments(flags))
    given_flags = {key: value for key, value in flags.items() if value is not None}
    return Run(Tracer(Targets(functions, words), rules, max_calls), keywords, given_flags, words)


class Audited(Result):
    """A program's run, of which the command draws one search."""

    def __init__(self, run: Run, asked_search: int | None) -> None:
        self._run = run
        self._asked_search = asked_search
        self.notes = []

    @cached_property
    def _job(self) -> Job:  # type: ignore[override]
        run = self._run
        algorithm = "negamax" if run._reading.players.negates else "minimax"
        arguments = ["--log=-", *_binary.arguments({"algorithm": algorithm, **run._flags})]
        recording = run._recording.text(self._asked_search, run._flags)
        if len(recording) > _binary.MOST_BYTES:
            raise Error(run._words.recording_too_large)
        return Job(recording, arguments)

    def _report(self) -> str:
        """The verdict, each cause with its line, and what was assumed and not checked."""
        flags = [flag for flag in self._job.arguments if flag.startswith(AUDIT_FLAGS)]
        report, notices = _binary.run(["check", "-", *flags], self._job.source)
        self._note(notices)
        return report.decode().rstrip()

    def _repr_mimebundle_(self, **_: object) -> dict[str, str]:
        report = self._report()
        headline, *rest = map(html.escape, report.splitlines())
        paragraphs = "".join(f"<p>{line}</p>" for line in [f"<strong>{headline}</strong>", *rest])
        return {"text/html": paragraphs + self.figure().as_image(), "text/plain": report}


class Run(Audited):
    """A program's own search.

    It can be used once its `with` block has ended, even by an exception.
    """

    def __init__(
        self, tracer: Tracer, keywords: Keywords, flags: dict[str, object], words: Words
    ) -> None:
        super().__init__(self, asked_search=None)
        self._tracer = tracer
        self._keywords = keywords
        self._flags = flags
        self._words = words
        self._has_started = False
        self._has_ended = False
        self._error: BaseException | None = None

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
        self._error = error
        try:
            said = self._reading.table.remarks
        except Error:
            # The program's own exception comes first. Ours is raised again when the run is used.
            if error is None:
                raise
            return
        # The report says these, so they are not printed.
        for remark in [*said.assumed, *said.unchecked]:
            self.notes.append(remark.french if self._words.is_french else remark.english)

    @cached_property
    def _reading(self) -> Reading:
        if not self._has_ended:
            raise Error(self._words.still_recording)
        return read(self._tracer, self._keywords, self._error, self._words)

    @cached_property
    def _recording(self) -> Recording:
        return Recording(self._reading)

    @cached_property
    def searches(self) -> list[Result]:
        """One search for each turn of a game.

        The run itself shows the first that has a fault, or else a doubt, or else the first of all.
        """
        return [Audited(self, place) for place in range(len(self._reading.searches))]
