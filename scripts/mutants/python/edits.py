"""Prints every change that the operators make to the function bodies of scikit-learn's PCA."""

import ast
import copy
import json

from sklearn.decomposition import _base, _pca

SWAPS = {
    ast.Add: ast.Sub, ast.Sub: ast.Add, ast.Mult: ast.Div, ast.Div: ast.Mult, ast.Pow: ast.Mult,
    ast.Lt: ast.LtE, ast.LtE: ast.Lt, ast.Gt: ast.GtE, ast.GtE: ast.Gt, ast.Eq: ast.NotEq, ast.NotEq: ast.Eq,
    ast.And: ast.Or, ast.Or: ast.And,
}  # fmt: skip


def changed(node, **fields):
    other = copy.copy(node)
    vars(other).update(fields)
    return ast.unparse(other) if isinstance(node, ast.stmt) else f"({ast.unparse(other)})"


def replacements(node):
    """Pairs of a node and the source to put in its place."""
    if type(getattr(node, "op", None)) in SWAPS:
        yield node, changed(node, op=SWAPS[type(node.op)]())
    if isinstance(node, ast.Compare) and type(node.ops[0]) in SWAPS:
        yield node, changed(node, ops=[SWAPS[type(node.ops[0])](), *node.ops[1:]])
    if isinstance(node, ast.Constant) and isinstance(node.value, (int, float)):
        yield node, repr(not node.value if isinstance(node.value, bool) else node.value + 1)
    if isinstance(node, ast.UnaryOp):
        yield node, ast.unparse(node.operand)
    if isinstance(node, ast.If):
        yield node.test, f"(not ({ast.unparse(node.test)}))"
    if isinstance(node, ast.AugAssign):
        yield node, "pass"


def edits(module):
    source = open(module.__file__, encoding="utf-8").read()
    lines = source.splitlines(keepends=True)

    def offset(line, column):
        before = "".join(lines[: line - 1]) + lines[line - 1].encode()[:column].decode()
        return len(before.encode("utf-16-le")) // 2

    functions = [each for each in ast.walk(ast.parse(source)) if isinstance(each, ast.FunctionDef)]
    for node in (node for each in functions for statement in each.body for node in ast.walk(statement)):
        for place, text in replacements(node):
            start, end = offset(place.lineno, place.col_offset), offset(place.end_lineno, place.end_col_offset)
            yield {"file": module.__file__, "start": start, "end": end, "replacement": text}


print(json.dumps([*edits(_pca), *edits(_base)]))
