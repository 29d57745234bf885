"""Writing a reading as the command takes it. `check/log/recording.rs` is the other end."""

from __future__ import annotations

import json
from typing import Any

from .._boards import Rows
from .._values import label, number_text
from .calls import MISSING, UNFINISHED, Call
from .reading import Reading, root_position
from .roots import Search
from .sources import Sources
from .states import counts_depth, depth_fields, move_label, names

# The kinds of call.
ORDINARY = 0
ADDED = 1
CACHED = 2
UNKNOWN_SCORE = "?"


class Numbering(dict[Any, int]):
    """Numbers things from 1 as they are met. Nothing is 0."""

    def of(self, thing: Any) -> int:
        if thing is None or thing is MISSING:
            return 0
        return self.setdefault(thing, len(self) + 1)


def _from_one(number: int | None) -> int:
    return 0 if number is None else number + 1


class Recording:
    def __init__(self, reading: Reading) -> None:
        self._reading = reading
        self._texts = Numbering()
        self._boards = Numbering()
        self._state_numbers = Numbering()
        self._sources = Sources()
        self._names = names(reading.states)
        self._state_columns = self._find_state_columns()
        self._kept = reading.kept.places.copy()
        for search in reading.searches:
            if not search.is_loop and search.kept is not None:
                self._kept[search.tops[0]] = search.kept

        self._rows: list[list[int]] = []
        self._row_of: dict[Call, int] = {}
        roots = [self._root(search) for search in reading.searches]
        crash = reading.crash
        if crash and crash.code and crash.line:
            self._sources.place_of(crash.code, crash.line)
        self._body = _json(
            {
                "crash": crash and {"text": crash.text, "line": crash.line},
                "searches": roots,
                "boards": ["\n".join(rows) for rows in self._boards],
                "texts": list(self._texts),
                "calls": self._rows,
            }
        )

    def text(self, asked_search: int | None, flags: dict[str, object]) -> bytes:
        """A convention that no flag settles is left to the program."""
        reading = self._reading
        said = reading.table.remarks
        facts = {
            "sources": self._sources.texts,
            "assumed": said.assumed,
            "unchecked": said.unchecked,
            "doubts": said.doubts,
            "is_unsure": said.is_unsure,
            "counts_depth": counts_depth(reading.table),
            "accepts_either_tie": "ties" not in flags,
            "asked_search": asked_search,
            "usual_search": reading.usual_search,
            "positions": reading.positions,
        }
        head = _json({"recording": facts, "has_mixed_fail": "fail" not in flags})
        return (head.removesuffix("}") + "," + self._body.removeprefix("{")).encode()

    def _find_state_columns(self) -> list[list[Any]]:
        """The fields that together make a position."""
        reading = self._reading
        table = reading.table
        if reading.states.boards and reading.states.field:
            return [table.columns[reading.states.field]]
        others = {*depth_fields(table), *table.taken}
        others.discard(reading.states.field or "")
        return [column for name, column in table.columns.items() if name not in others]

    def _root(self, search: Search) -> dict[str, Any]:
        for top in search.tops:
            self._add_below(top)
        if search.is_loop:
            self._rows.append(self._added_row(search))
        return {
            "call": len(self._rows) - 1,
            "is_swapped": search.is_swapped,
            "may_swap": search.may_swap,
            "stray_move": search.stray_move,
            "is_kept_sure": search.is_kept_sure,
        }

    def _add_below(self, top: Call) -> None:
        """This keeps a stack of its own, since the calls may be as deep as Python's allows."""
        waiting = [top]
        while waiting:
            call = waiting[-1]
            unwritten = [child for child in call.children if child not in self._row_of]
            if unwritten:
                waiting += reversed(unwritten)
            elif waiting.pop() not in self._row_of:
                self._row_of[call] = len(self._rows)
                self._rows.append(self._row(call))

    def _row(self, call: Call) -> list[int]:
        reading = self._reading
        text = self._texts.of
        state = reading.states.of(call)
        window = reading.windows.of(call) if reading.windows else None
        alpha, beta = map(number_text, window) if window else (None, None)
        if reading.positions is None:
            position = tuple(column[call.index] for column in self._state_columns)
            state_number = self._state_numbers.of(position)
        else:
            state_number = _from_one(call.position)
        return [
            _from_one(self._sources.place_of(call.function.code, call.return_line)),
            call.site.line,
            call.return_line,
            reading.players.sides[call.index].value,
            CACHED if call.is_cached else ORDINARY,
            text(self._answer(call)),
            text(alpha),
            text(beta),
            _from_one(call.left_at),
            _from_one(self._kept.get(call)),
            self._boards.of(reading.states.boards.get(state)),
            state_number,
            text(self._names.get(state)),
            text(move_label(call.move, state) if call.move else None),
            *(self._row_of[child] for child in call.children),
        ]

    def _answer(self, call: Call) -> str | None:
        if call.result is UNFINISHED:
            return None
        score = self._reading.players.scores[call.index]
        if score is MISSING:
            return UNKNOWN_SCORE
        return "None" if score is None else number_text(score)

    def _added_row(self, search: Search) -> list[int]:
        reading = self._reading
        first = search.tops[0]
        holder = search.holder
        board: Rows | None = search.board
        if reading.positions is None:
            state_number = self._state_numbers.of(("root", board or search.state))
        else:
            state_number = _from_one(root_position(search))
        side = reading.players.sides[first.index]
        return [
            _from_one(self._sources.place_of(holder.code, holder.site.line) if holder else None),
            holder.site.line if holder else 0,
            (holder.return_line or holder.site.line) if holder else 0,
            0 if side.opponent is side else side.opponent.value,
            ADDED,
            self._texts.of(UNKNOWN_SCORE if search.is_finished else None),
            0,
            0,
            0,
            _from_one(search.kept),
            self._boards.of(board),
            state_number,
            self._texts.of(label(search.state) if self._names else None),
            0,
            *(self._row_of[top] for top in search.tops),
        ]


def _json(value: object) -> str:
    """A lone surrogate, which a program's text may hold, is no character that the command reads."""
    text = json.dumps(value, separators=(",", ":"), ensure_ascii=False)
    return text.encode(errors="replace").decode()
