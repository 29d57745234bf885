"""Writing a search as the lines that `minimax-viz --log` reads."""

from __future__ import annotations

import functools
import json
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from .._boards import Boards
from .._values import label, number_text
from .calls import MISSING, UNFINISHED, Call
from .players import Turns
from .roots import Search, board_before_moves, root_state
from .states import States, move_label, names
from .windows import Windows

# A call that never returned is closed by this line, unless the log ends there.
UNFINISHED_LINE = "return _ ?"
# The command reads this as the same line. The space keeps it from being dropped at the log's end.
END_OF_LOOP_LINE = "return _ ? "
CACHED_DETAILS = 65_536


@functools.lru_cache(maxsize=CACHED_DETAILS)
def _detail(key: str, text: str | None) -> str:
    return f" {key}={json.dumps(text, ensure_ascii=False)}" if text else ""


def _player(is_max: bool | None) -> str:
    return " player=max" if is_max else " player=min"


def _window(windows: Windows, call: Call) -> str:
    window = windows.of(call)
    if window is None:
        return ""
    alpha, beta = window
    return f" {number_text(alpha)} {number_text(beta)}"


@dataclass
class Log:
    states: States
    scores: list[Any]
    turns: Turns
    windows: Windows | None

    def __post_init__(self) -> None:
        # Each state has a detail that draws it, as a board if possible.
        self._pictures: dict[Any, str] = {}
        if self.states.boards:
            for state, rows in self.states.boards.items():
                self._pictures[state] = _detail("board", "/".join(rows))
        else:
            for state, name in names(self.states).items():
                self._pictures[state] = _detail("name", name)

    def text(self, searches: list[Search]) -> str:
        lines = [line for search in searches for line in self._search(search)]
        # The calls that were running at the end are left open, and so are drawn as unfinished.
        while lines[-1] is UNFINISHED_LINE:
            lines.pop()
        return "\n".join(lines) + "\n"

    def _search(self, search: Search) -> Iterator[str]:
        if not search.is_loop:
            yield from self._calls(search)
            return
        root_is_max = not self.turns[search.tops[0].index]
        yield f"call _ added=1{_player(root_is_max)}{self._added_root_picture(search)}"
        yield from self._calls(search)
        yield END_OF_LOOP_LINE if search.is_finished else UNFINISHED_LINE

    def _added_root_picture(self, search: Search) -> str:
        state = root_state(search, self.states)
        if not self.states.boards:
            return _detail("name", label(state)) if self._pictures else ""

        board = board_before_moves(search, self.states)
        if board is None and state is not MISSING:
            board = Boards([state, *self.states.boards]).rows.get(state)
        return _detail("board", "/".join(board or ()))

    def _calls(self, search: Search) -> Iterator[str]:
        """This keeps a stack of its own, since the calls may be as deep as Python's allows."""
        turns = self.turns
        root = None if search.is_loop else search.tops[0]

        @functools.cache
        def move_detail(move: tuple[Any, ...], state: Any) -> str:
            return _detail("move", move_label(move, state))

        # Each item is a call with its caller's turn, or else a return line that is ready.
        waiting: list[Any] = [(top, turns[top.index]) for top in reversed(search.tops)]
        while waiting:
            item = waiting.pop()
            if type(item) is str:
                yield item
                continue

            call, callers_turn = item
            turn = turns[call.index]
            state = self.states.of(call)
            window = _window(self.windows, call) if self.windows else ""
            # Unless it is told, the command takes the players to alternate.
            player = _player(turn) if turn is callers_turn else ""
            picture = self._pictures.get(state, "")
            move = move_detail(call.move, state) if call.move and call is not root else ""
            yield f"call _{window}{player}{picture}{move} src={call.site.line}"

            waiting.append(self._return(call))
            waiting += [(child, turn) for child in reversed(call.children)]

    def _return(self, call: Call) -> str:
        if call.result is UNFINISHED:
            return UNFINISHED_LINE

        score = self.scores[call.index]
        if score is MISSING:
            text = "?"
        elif score is None:
            text = "None"
        else:
            text = number_text(score)
        return f"return _ {text} src={call.return_line}"
