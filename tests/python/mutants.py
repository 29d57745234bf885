"""Planting one-line slips in a program."""

import ast
import copy

# This function of each program is the test's way in, and is left as it is.
ENTRY = "play"
OTHER_OPERATORS = {
    ast.Lt: [ast.Gt, ast.LtE],
    ast.LtE: [ast.GtE, ast.Lt],
    ast.Gt: [ast.Lt, ast.GtE],
    ast.GtE: [ast.LtE, ast.Gt],
    ast.Eq: [ast.NotEq],
    ast.NotEq: [ast.Eq],
    ast.Is: [ast.IsNot],
    ast.IsNot: [ast.Is],
    ast.In: [ast.NotIn],
    ast.NotIn: [ast.In],
    ast.Add: [ast.Sub],
    ast.Sub: [ast.Add],
    ast.And: [ast.Or],
    ast.Or: [ast.And],
}
CONFUSED_PAIRS = [
    ("max", "min"),
    ("alpha", "beta"),
    ("max_value", "min_value"),
    ("best", "score"),
    ("value", "score"),
    ("any", "all"),
    ("colour", "other"),
    ("X", "O"),
    ("red", "yellow"),
]


def confusions(word):
    return [pair[1 - pair.index(word)] for pair in CONFUSED_PAIRS if word in pair]


def changed(node, **fields):
    other = copy.copy(node)
    vars(other).update(fields)
    return other


def slips_of(node):
    """What a student might write in place of this node."""
    if isinstance(node, ast.Compare):
        others = OTHER_OPERATORS[type(node.ops[0])]
        return [changed(node, ops=[other(), *node.ops[1:]]) for other in others]
    if isinstance(node, (ast.BinOp, ast.BoolOp)):
        return [changed(node, op=other()) for other in OTHER_OPERATORS.get(type(node.op), [])]
    if isinstance(node, ast.UnaryOp):
        return [node.operand]
    if isinstance(node, ast.Attribute) and node.attr == "inf":
        return [ast.Constant(0)]
    if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Load):
        return [changed(node, id=other) for other in confusions(node.id)]
    if isinstance(node, ast.Constant):
        return [ast.Constant(value) for value in other_constants(node.value)]
    if isinstance(node, (ast.Assign, ast.AugAssign, ast.Expr, ast.Return, ast.Break)):
        return [ast.Pass()]
    if isinstance(node, ast.For):
        # The loop ends after its first turn, as it does when a `return` is indented too far.
        return [changed(node, body=[*node.body, ast.Break()])]
    return []


def other_constants(value):
    if isinstance(value, bool):
        return [not value]
    if isinstance(value, int):
        return sorted({value - 1, value + 1, 0} - {value})
    return confusions(value)


class Replacer(ast.NodeTransformer):
    def __init__(self, old, new):
        self.old = old
        self.new = new

    def visit(self, node):
        return self.new if node is self.old else self.generic_visit(node)


def own_nodes(tree):
    statements = [node for node in tree.body if getattr(node, "name", None) != ENTRY]
    return [node for statement in statements for node in ast.walk(statement)]


def slips(source):
    """Each slip, as the place of a node and the place of what stands in for it."""
    nodes = own_nodes(ast.parse(source))
    return [(at, way) for at, node in enumerate(nodes) for way in range(len(slips_of(node)))]


def planted(source, slip):
    """The program's tree with this slip, and the slip in words."""
    at, way = slip
    tree = ast.parse(source)
    old = own_nodes(tree)[at]
    new = ast.copy_location(slips_of(old)[way], old)
    last_lines = [ast.unparse(node).splitlines()[-1].strip() for node in (old, new)]
    told = f"line {old.lineno}: {last_lines[0]} -> {last_lines[1]}"
    return ast.fix_missing_locations(Replacer(old, new).visit(tree)), told


def with_ticks(tree):
    """Makes each loop call `tick`, so that the test can end a program that never would."""
    for node in ast.walk(tree):
        if isinstance(node, (ast.For, ast.While)):
            tick = ast.Expr(ast.Call(ast.Name("tick", ast.Load()), [], []))
            node.body.insert(0, ast.copy_location(tick, node))
    return ast.fix_missing_locations(tree)
