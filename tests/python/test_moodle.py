"""The question bank, read with an XML parser and Cloze's grammar, and solved again from its text alternative alone."""

import base64
import html
import math
import os
import re
import subprocess
from fractions import Fraction
from xml.etree import ElementTree

import pytest

FIELD = re.compile(r"\{(\d+):([A-Z_]+):(.*?)\}")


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


def solve(description, prunes):
    """Each searched node's value, by fail-soft alpha-beta."""
    families = {
        name: (
            player,
            [
                re.fullmatch(r"(\S+?)(?: = (\S+?))?(?:, by the branch (\S+))?", c)
                for c in children.split("; ")
            ],
        )
        for name, player, children in re.findall(
            r"(\S+) \((\w+)\) leads to: (.*?)\.(?: |$)", description
        )
    }
    values = {}

    def search(name, leaf, alpha, beta):
        if leaf:
            values[name] = Fraction(leaf.replace("−", "-"))
            return values[name]
        player, children = families[name]
        v = {"MAX": -math.inf, "MIN": math.inf, "CHANCE": 0}[player]
        for child in children:
            if player == "CHANCE":
                v += Fraction(child[3]) * search(child[1], child[2], -math.inf, math.inf)
                continue
            v = (max if player == "MAX" else min)(v, search(child[1], child[2], alpha, beta))
            alpha, beta = (max(alpha, v), beta) if player == "MAX" else (alpha, min(beta, v))
            if prunes and alpha >= beta:
                break
        values[name] = v
        return v

    search("A", None, -math.inf, math.inf)
    return values, families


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
        values, families = solve(html.unescape(re.search('alt="(.*?)"', text)[1]), prunes)
        asked = dict(re.findall(r">(\w+) = \{1:\w+:=([^~:}]+)", text))
        assert asked == {name: str(values.get(name, "x")) for name in families}
        fields = {kind: right_answers(choices) for _, kind, choices in FIELD.findall(text)}
        best = next(child[1] for child in families["A"][1] if values[child[1]] == values["A"])
        assert fields["MULTICHOICE_H"] == [f"to {best}"]
        leaves = [child[1] for _, children in families.values() for child in children if child[2]]
        assert sorted(fields.get("MULTIRESPONSE_H", [])) == sorted(set(leaves) - set(values))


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
        "NUMERICAL",
        "SHORTANSWER",
        "MULTIRESPONSE_H",
        "MULTICHOICE_H",
    ]
    assert right_answers(fields[-1][2]) == [f"{awkward} (to B)"]
