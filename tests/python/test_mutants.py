"""One-line slips in right programs. `pytest -s` prints the figures that the manual gives."""

import ast
import contextlib
import itertools
import os
import random
from collections import Counter
from pathlib import Path

import pytest

import games
import minimax_viz
import mutants

PLAYERS = sorted((Path(__file__).resolve().parents[1] / "fixtures/programs/players").glob("*.py"))
POSITIONS = 12
# The slips that are drawn from each program. SLIPS=all takes every one.
SLIPS = os.environ.get("SLIPS", "40")
SEED = int(os.environ.get("SEED", "1"))
# A right program takes far fewer turns of its loops for one move.
MOST_TICKS = 100_000


class Endless(Exception):
    pass


def game_of(path):
    return games.CONNECT4 if path.name.startswith("connect4") else games.TICTACTOE


def player(tree, path):
    """A function that runs the program afresh on one position."""
    code = compile(mutants.with_ticks(tree), str(path), "exec")

    def play(cells):
        ticks = itertools.count()

        def tick():
            if next(ticks) > MOST_TICKS:
                raise Endless

        names = {"tick": tick}
        exec(code, names)
        return names[mutants.ENTRY](cells)

    return play


def first_failure(play, game):
    """The first position at which it crashes or plays badly, and which of the two it does."""
    for cells in games.positions(game, POSITIONS):
        try:
            move = play(cells)
        except Exception:
            return cells, "crash"
        if move not in games.good_moves(game, cells):
            return cells, "bad play"
    return None, None


def verdict(play, cells):
    """No function is named, and no rules are given."""
    try:
        with contextlib.suppress(Exception), minimax_viz.record() as run:
            play(cells)
        return run.summary["verdict"]
    except minimax_viz.Error:
        return "no search"


@pytest.mark.parametrize("path", PLAYERS, ids=lambda path: path.stem)
def test_a_right_player_is_clean_at_every_position(path):
    play = player(ast.parse(path.read_text()), path)
    game = game_of(path)
    assert first_failure(play, game) == (None, None)
    assert {verdict(play, cells) for cells in games.positions(game, POSITIONS)} == {"clean"}


def test_nearly_every_harmful_slip_is_noticed():
    tally = Counter()
    missed = []
    for path in PLAYERS:
        source = path.read_text()
        slips = mutants.slips(source)
        if SLIPS != "all":
            slips = random.Random(SEED).sample(slips, int(SLIPS))
        for slip in slips:
            tree, told = mutants.planted(source, slip)
            play = player(tree, path)
            cells, harm = first_failure(play, game_of(path))
            found = verdict(play, cells) if harm else "not recorded"
            tally[harm or "harmless", found] += 1
            if harm and found not in ("faults", "doubts"):
                missed.append(f"{path.name}, {told}: {harm} at {cells}, but {found}")

    harmful = sum(count for (harm, _), count in tally.items() if harm != "harmless")
    print(*missed, *sorted(tally.items()), sep="\n")
    print(f"{harmful - len(missed)} of {harmful} harmful slips are noticed")
    assert harmful > 100
    assert len(missed) <= 0.05 * harmful, missed
