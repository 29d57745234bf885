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


def boxes(text):
    """Each box that is typed in, as the answers that it lists."""
    return [choices for _, kind, choices in FIELD.findall(text) if "MULTI" not in kind]


@pytest.mark.parametrize("flags", ["--min-cuts 4 --values -200..200", "--chance -a alphabeta"])
def test_no_box_tells_a_pruned_node_by_its_kind_or_its_width(flags, tmp_path):
    for question in bank(tmp_path, "--seed", "3", "--count", "3", *flags.split()):
        text = question.findtext("questiontext/text")
        assert "NUMERICAL" not in text
        # Moodle sizes a box by the longest answer that it lists, right or wrong.
        widths = {max(len(one.lstrip("=")) for one in box.split("~")) for box in boxes(text)}
        assert len(widths) == 1


@pytest.mark.parametrize("algorithm", ["minimax", "alphabeta"])
def test_every_box_takes_a_fraction_and_a_comma(algorithm, tmp_path):
    (tmp_path / "a.tree").write_text("[[8/3, 4], [-8/3, 1]]")
    (question,) = bank(tmp_path, "a.tree", "-a", algorithm)
    root, left, right = map(right_answers, boxes(question.findtext("questiontext/text")))
    assert root == left
    assert {"8/3", "2.67", "2,67", "2.66", "2,667"} <= set(root)
    assert {"-8/3", "−2,67"} <= set(right)
    assert not {"2.7", "3", "2.68", "-8/3"} & set(root)


LINES = ["012", "345", "678", "036", "147", "258", "048", "246"]


def estimate(cells):
    def lines_without(mark):
        return sum(all(cells[int(cell)] != mark for cell in line) for line in LINES)

    return lines_without("O") - lines_without("X")


@pytest.mark.parametrize("algorithm", ["minimax", "negamax"])
def test_estimates_are_asked_and_follow_the_stated_definition(algorithm, tmp_path):
    flags = "--game tictactoe --position XO....... --depth 1 -a"
    (question,) = bank(tmp_path, *flags.split(), algorithm)
    text = html.unescape(question.findtext("questiontext/text"))
    assert "lines open to X (with no O), less the number open to O" in text

    boards = dict(re.findall(r"(\d) = \[([XO./]+)\]", text))
    expected = {name: estimate(board.replace("/", "")) for name, board in boards.items()}
    assert len(expected) == 7
    expected["root"] = max(expected.values())
    asked = re.findall(r">(\w+) = \{1:\w+:=([^~}]+)", text)
    assert {name: int(value) for name, value in asked} == expected


def test_each_exercise_of_a_sheet_has_a_category_of_variants(tmp_path):
    (tmp_path / "s.toml").write_text(
        "title = 'Quiz'\n"
        "[[exercise]]\ngenerate = true\nbranching = 2\ndeepen = true\n"
        "[[exercise]]\nquestion = 'Why?'\nanswer = 'Because.'\nmarks = 2.5\n"
    )
    tables = bank(tmp_path, "s.toml", "--count", "2", "--seed", "1")
    questions = ElementTree.parse(tmp_path / "exam/moodle.xml").findall("question")
    assert [one.findtext("category/text") or one.get("type") for one in questions] == [
        "$course$/Quiz/Exercise 1",
        "cloze",
        "cloze",
        "$course$/Quiz/Exercise 2",
        "essay",
    ]
    assert questions[-1].findtext("defaultgrade") == "2.5"
    assert "Because." in questions[-1].findtext("graderinfo/text")

    for question in tables:
        text = question.findtext("questiontext/text")
        first_estimates = re.search(r"B \(h = (\d+)\); C \(h = (\d+)\)", text).groups()
        first_row = [right_answers(choices)[0] for _, _, choices in FIELD.findall(text)[:3]]
        b, c = map(int, first_estimates)
        assert first_row == [str(max(b, c)), "to B" if b >= c else "to C", "2"]
