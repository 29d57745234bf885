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
from .roots import Search, root_state
from .states import States, move_label, names
from .windows import Windows

UNFINISHED_LINE = "return _ ?"


@functools.lru_cache(maxsize=1 << 16)
def _detail(key: str, text: str | None) -> str:
    return f" {key}={json.dumps(text, ensure_ascii=False)}" if text else ""


def _player(is_max: bool | None) -> str:
    return " player=max" if is_max else " player=min"


@dataclass
class Log:
    states: States
    scores: list[Any]
    turns: Turns
    windows: Windows | None

    def __post_init__(self) -> None:
        boards = {
            state: _detail("board", "/".join(rows)) for state, rows in self.states.boards.items()
        }
        self._pictures = boards or {
            state: _detail("name", name) for state, name in names(self.states).items()
        }

    def text(self, searches: list[Search]) -> str:
        lines = [line for search in searches for line in self._search(search)]
        # The calls that were running at the end are left open, and so are drawn as unfinished.
        while lines[-1] is UNFINISHED_LINE:
            lines.pop()
        return "\n".join(lines) + "\n"

    def _search(self, search: Search) -> Iterator[str]:
        if not search.is_loop:
            yield from self._calls(search.tops, has_moves=False)
            return
        state, board = root_state(search, self.states)
        if self.states.boards:
            board = (
                board or Boards([state, *self.states.boards]).rows.get(state)
                if state is not MISSING
                else board
            )
            picture = _detail("board", "/".join(board or ()))
        else:
            picture = _detail("name", label(state) if self._pictures else None)
        yield f"call _ added=1{_player(not self.turns[search.tops[0].index])}{picture}"
        yield from self._calls(search.tops, has_moves=True)
        yield "return _ ? " if search.is_finished else UNFINISHED_LINE

    def _calls(self, tops: list[Call], has_moves: bool) -> Iterator[str]:
        turns, pictures, windows, state_of = (
            self.turns,
            self._pictures,
            self.windows,
            self.states.of,
        )
        moves = functools.cache(lambda move, state: _detail("move", move_label(move, state)))
        # A call waits with its caller's player, or as its own return line.
        waiting: list[Any] = [(top, turns[top.index]) for top in reversed(tops)]
        while waiting:
            item = waiting.pop()
            if type(item) is str:
                yield item
                continue
            call, callers_turn = item
            index, state = call.index, state_of(call)
            window = ""
            if windows and MISSING not in (bounds := (windows.alphas[index], windows.betas[index])):
                window = f" {number_text(bounds[0])} {number_text(bounds[1])}"
            player = _player(turns[index]) if turns[index] is callers_turn else ""
            move = (
                moves(call.move, state) if call.move and (has_moves or call is not tops[0]) else ""
            )
            yield f"call _{window}{player}{pictures.get(state, '')}{move} src={call.site.line}"
            waiting.append(self._return(call))
            waiting += [(child, turns[index]) for child in reversed(call.children)]

    def _return(self, call: Call) -> str:
        if call.result is UNFINISHED:
            return UNFINISHED_LINE
        score = self.scores[call.index]
        text = "?" if score is MISSING else "None" if score is None else number_text(score)
        return f"return _ {text} src={call.return_line}"
