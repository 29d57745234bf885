"""What the names in a program say of the things that bear them."""

from __future__ import annotations

import re

BOARD_WORDS = {"board", "grid", "state", "cells", "plateau", "grille", "game"}
DEPTH_WORDS = {"depth", "level", "ply", "profondeur", "height"}
ALPHA_WORDS = {"alpha", "alfa", "α"}
SEARCH_WORDS = {"minimax", "negamax", "max", "min", "inf", "best", "meilleur", "score", "depth"}
SEARCH_WORDS |= ALPHA_WORDS
PLAYER_WORDS = {
    "player",
    "turn",
    "color",
    "colour",
    "side",
    "sign",
    "agent",
    "mark",
    "who",
    "joueur",
    "tour",
    "camp",
}

CAMEL_CASE_GAP = re.compile(r"(?<=[a-z])(?=[A-Z])")
LETTERS = re.compile(r"[^\W\d_]+")
BOTH_SIDES = re.compile(r"mini?max|maxi?min")
# This is `max` or `min`, with what programs join to them: `ismax`, `minimizing`, `maxvalue`.
ONE_SIDE = re.compile(
    r"(?:is|get|ab)?(max|min)(?:i|im[iu]\w*|val\w*|play\w*|turn|node|move|agent|score|search)?"
)


def words_of(name: str) -> set[str]:
    """Splits `self.isMaxTurn` into is, max and turn."""
    last_part = name.rpartition(".")[2]
    snake_case = CAMEL_CASE_GAP.sub("_", last_part).lower()
    return set(LETTERS.findall(snake_case))


def says_max(name: str) -> bool | None:
    """True for a name such as `max_value`, False for `is_minimizing`, and None for `minimax`."""
    sides = set()
    for word in words_of(name):
        found = ONE_SIDE.fullmatch(word)
        if found and not BOTH_SIDES.search(word):
            sides.add(found[1])
    return "max" in sides if len(sides) == 1 else None


def names_a_side(name: str) -> bool:
    return says_max(name) is not None
