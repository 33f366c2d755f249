"""The reference parser for Python, built on `ast`. ../outline describes the output format."""
import ast
import json
import sys
import warnings
from typing import Any

Definition = ast.FunctionDef | ast.AsyncFunctionDef


def is_idle(node: ast.stmt) -> bool:
    match node:
        case ast.Pass() | ast.Global() | ast.Nonlocal() | ast.AnnAssign(value=None):
            return True
        case ast.Expr(value=ast.Constant(value=value)):
            return isinstance(value, str) or value is Ellipsis
        case ast.Raise(exc=ast.Name(id=name) | ast.Call(func=ast.Name(id=name))):
            return name == "NotImplementedError"
    return False


def never_runs(node: ast.stmt) -> bool:
    return isinstance(node, ast.If) and ast.unparse(node.test).split(".")[-1] in ("TYPE_CHECKING", "False", "not __debug__")


def walk(node: Any, in_function: bool, found: dict[str, Any]) -> None:
    is_call = isinstance(node, ast.Expr) and isinstance(node.value, ast.Call) and "__all__" not in ast.unparse(node)
    if isinstance(node, Definition | ast.ClassDef):
        first = min(one.lineno for one in [node, *node.decorator_list])
        found["clauses"] += range(first, node.lineno + 1)
        if isinstance(node, Definition) and not all(map(is_idle, node.body)):
            found["functions"].append([first, node.lineno, node.end_lineno, node.name])
    elif isinstance(node, ast.stmt) and (in_function or is_call) and not is_idle(node):
        found["statements"].append([node.lineno, node.col_offset])
    elif not isinstance(node, ast.Module):
        found["clauses"].append(node.pattern.lineno if isinstance(node, ast.match_case) else node.lineno)
    before: list[Any] = []
    for field in ("body", "handlers", "cases", "orelse", "finalbody"):
        block = getattr(node, field, [])
        if field == "body" and not in_function and never_runs(node):
            continue
        if field in ("orelse", "finalbody") and block and before:
            # Record the clause lines by hand, since the tree has no node for `else:` and `finally:`.
            found["clauses"] += range(before[-1].end_lineno + 1, block[0].lineno + 1)
        for child in block:
            walk(child, in_function or isinstance(node, Definition), found)
        before = block or before


warnings.simplefilter("ignore")
for path in sys.stdin.read().splitlines():
    result: dict[str, Any] = {"path": path, "functions": [], "statements": [], "clauses": []}
    try:
        with open(path, "rb") as file:
            walk(ast.parse(file.read()), False, result)
    except (SyntaxError, ValueError, RecursionError) as error:
        result = {"path": path, "error": str(error)}
    print(json.dumps(result))
