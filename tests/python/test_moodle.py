"""The question bank, read with an XML parser and Cloze's grammar.

Each question is solved again from its picture's text alternative alone.
"""

import base64
import html
import math
import os
import re
import subprocess
from fractions import Fraction
from xml.etree import ElementTree

import pytest

# A Cloze field has a weight, a kind, and its choices.
FIELD = re.compile(r"\{(\d+):([A-Z_]+):(.*?)\}")
# A sentence of the text alternative has a node's name, its player, and its children.
FAMILY = re.compile(r"(\S+) \((\w+)\) leads to: (.*?)\.(?: |$)")
CHILD = re.compile(r"(?P<name>\S+?)(?: = (?P<value>\S+?))?(?:, by the branch (?P<branch>\S+))?")


def bank(folder, *flags):
    subprocess.run(
        [os.environ["MINIMAX_VIZ"], "exercise", "-f", "moodle", *flags], cwd=folder, check=True
    )
    return ElementTree.parse(folder / "exam/moodle.xml").findall("question[@type='cloze']")


def right_answers(choices):
    return [
        html.unescape(html.unescape(choice[1:]))
        for choice in choices.split("~")
        if choice.startswith("=")
    ]


def read_tree(description):
    """Each inner node's player, and its children."""
    players = {}
    children = {}
    for name, player, listed in FAMILY.findall(description):
        players[name] = player
        children[name] = [CHILD.fullmatch(child) for child in listed.split("; ")]
    return players, children


def solve(players, children, prunes):
    """Each searched node's value, by fail-soft alpha-beta."""
    values = {}

    def value_of(child, alpha, beta):
        if child["value"]:
            values[child["name"]] = Fraction(child["value"].replace("−", "-"))
        else:
            search(child["name"], alpha, beta)
        return values[child["name"]]

    def search(name, alpha, beta):
        player = players[name]
        v = {"MAX": -math.inf, "MIN": math.inf, "CHANCE": 0}[player]
        for child in children[name]:
            if player == "CHANCE":
                v += Fraction(child["branch"]) * value_of(child, -math.inf, math.inf)
                continue
            if player == "MAX":
                v = max(v, value_of(child, alpha, beta))
                alpha = max(alpha, v)
            else:
                v = min(v, value_of(child, alpha, beta))
                beta = min(beta, v)
            if prunes and alpha >= beta:
                break
        values[name] = v

    search("A", -math.inf, math.inf)
    return values


@pytest.mark.parametrize(
    ("flags", "prunes"), [("--min-cuts 3 --values -9..9", True), ("--chance", False)]
)
def test_every_answer_is_what_solving_the_picture_gives(flags, prunes, tmp_path):
    questions = bank(tmp_path, "--seed", "3", "--count", "4", "--balanced", *flags.split())
    assert len(questions) == 4
    for question in questions:
        text = question.findtext("questiontext/text")
        picture = question.find("questiontext/file")
        assert f"@@PLUGINFILE@@/{picture.get('name')}" in text
        assert base64.b64decode(picture.text).startswith(b"\x89PNG")

        description = html.unescape(re.search('alt="(.*?)"', text)[1])
        players, children = read_tree(description)
        values = solve(players, children, prunes)
        asked = dict(re.findall(r">(\w+) = \{1:\w+:=([^~:}]+)", text))
        assert asked == {name: str(values.get(name, "x")) for name in players}

        fields = {kind: right_answers(choices) for _, kind, choices in FIELD.findall(text)}
        moves = [child["name"] for child in children["A"]]
        best = next(name for name in moves if values[name] == values["A"])
        assert fields["MULTICHOICE_H"] == [f"to {best}"]

        leaves = {child["name"] for own in children.values() for child in own if child["value"]}
        assert sorted(fields.get("MULTIRESPONSE_H", [])) == sorted(leaves - set(values))


def test_awkward_words_stay_words(tmp_path):
    awkward = "{1:SA:=x} ~#% <b>&amp; ]]> \\ @@PLUGINFILE@@"
    quoted = awkward.replace("\\", "\\\\")
    (tmp_path / "a.tree").write_text(f'A\n  "{quoted}": B\n    1\n    2\n  other: 0')
    (question,) = bank(tmp_path, "a.tree", "--question", awkward, "--title", awkward)
    text = question.findtext("questiontext/text")
    assert question.findtext("name/text") == awkward
    assert html.unescape(re.match("<p>(.*?)</p>", text)[1]) == awkward
    fields = FIELD.findall(text)
    assert [kind for _, kind, _ in fields] == [
        "SHORTANSWER",
        "SHORTANSWER",
        "MULTIRESPONSE_H",
        "MULTICHOICE_H",
    ]
    assert right_answers(fields[-1][2]) == [f"{awkward} (to B)"]
