"""Turns `for item in generator_rule(...)` into the generator's own loops, before Numba sees it.

Numba would run the generator as a state machine, which is several times slower than the plain loop and
never vectorised. The loop's body takes the place of `yield`, which must end its innermost loop.
"""

import ast
import builtins
import copy
import inspect
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any

from c3gym.sim.jit.cache import source_of

LOOPS = (ast.For, ast.While)


def _statements(source: str) -> list[ast.stmt]:
    return ast.parse(source).body


def _yields(node: ast.AST) -> bool:
    return any(isinstance(inner, ast.Yield) for inner in ast.walk(node))


def _flag_breaks(block: list[ast.stmt], flag: str) -> list[ast.stmt]:
    """Have each `break` of a loop's body set a flag, since it may now have several loops to leave."""
    result = []
    for statement in block:
        if isinstance(statement, ast.Break):
            result += _statements(f"{flag} = True")
        elif isinstance(statement, ast.If):
            statement.body = _flag_breaks(statement.body, flag)
            statement.orelse = _flag_breaks(statement.orelse, flag)
        result.append(statement)
    return result


def _splice(block: list[ast.stmt], loop: ast.For, flag: str, in_loop: bool) -> list[ast.stmt]:
    """Put the caller's loop body where a generator's block yields."""
    index, found = next((index, node) for index, node in enumerate(block) if _yields(node))
    before, after = block[:index], block[index + 1 :]
    misplaced = any(map(_yields, [*after, *getattr(found, "orelse", ())]))
    if misplaced or (after and not (in_loop and isinstance(found, LOOPS))):
        raise TypeError("a generator rule must yield once, as the last thing in its innermost loop")
    if isinstance(found, ast.Expr):
        return [*before, ast.Assign([loop.target], found.value.value), *loop.body]  # type: ignore[attr-defined]
    assert isinstance(found, (ast.If, *LOOPS))
    found.body = _splice(found.body, loop, flag, in_loop or isinstance(found, LOOPS))
    leave = _statements(f"if {flag}: break") if in_loop and isinstance(found, LOOPS) else []
    return [*before, found, *leave, *after]


class _Expander(ast.NodeTransformer):
    def __init__(self, names: dict[str, Any]) -> None:
        self.names = names
        self.expansions = 0

    def visit_For(self, loop: ast.For) -> Any:
        self.generic_visit(loop)
        call = loop.iter
        if not (isinstance(call, ast.Call) and isinstance(call.func, ast.Name)):
            return loop
        generator = getattr(self.names.get(call.func.id), "__wrapped__", None)
        if not inspect.isgeneratorfunction(generator):
            return loop
        if loop.orelse or call.keywords:
            raise TypeError(f"a loop over {call.func.id} can have neither `else` nor keyword arguments")
        self.expansions += 1
        prefix = f"{call.func.id}{self.expansions}_"
        definition, its_names, _ = _expanded(generator)
        definition, visible = copy.deepcopy(definition), vars(builtins) | its_names
        for node in ast.walk(definition):
            if isinstance(node, ast.Return):  # it would leave the caller
                raise TypeError(f"the generator rule {call.func.id} cannot use `return`")
            if isinstance(node, ast.Name):
                if node.id in visible:
                    self.names[prefix + node.id] = visible[node.id]
                node.id = prefix + node.id
            ast.copy_location(node, loop)
        arguments = [
            ast.Assign([ast.Name(prefix + parameter.arg, ast.Store())], argument)
            for parameter, argument in zip(definition.args.args, call.args, strict=True)
        ]
        flag = f"{prefix}broken_off"
        loop.body = _flag_breaks(loop.body, flag)
        return [*arguments, *_statements(f"{flag} = False"), *_splice(definition.body, loop, flag, False)]


@cache
def _definitions(path: Path) -> dict[int, ast.FunctionDef]:
    """A file's decorated functions by their first line."""
    nodes = ast.walk(ast.parse(source_of(path)))
    return {
        n.decorator_list[0].lineno: n for n in nodes if isinstance(n, ast.FunctionDef) and n.decorator_list
    }


@cache
def _expanded(function: Callable[..., Any]) -> tuple[ast.FunctionDef, dict[str, Any], int]:
    code = function.__code__
    expander = _Expander(dict(function.__globals__))
    definition = expander.visit(_definitions(Path(code.co_filename))[code.co_firstlineno])
    definition.decorator_list = []
    return definition, expander.names, expander.expansions


def with_plain_loops(function: Callable[..., Any]) -> Callable[..., Any]:
    definition, names, expansions = _expanded(function)
    if not expansions:
        return function
    module = ast.fix_missing_locations(ast.Module([definition], []))
    defined: dict[str, Any] = {}
    exec(compile(module, function.__code__.co_filename, "exec"), names, defined)
    return defined[definition.name]
