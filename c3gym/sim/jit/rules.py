"""The `@rule` decorator: one compiled signature per function, taken from its annotations."""

import inspect
from collections.abc import Callable
from functools import cached_property, partial, update_wrapper
from typing import Any, TypeVar, cast

import numpy as np
from numba.core import cgutils, types
from numba.core.typing.templates import make_concrete_template
from numba.extending import lower_builtin

from c3gym.sim.jit.cache import cached, source_digest
from c3gym.sim.jit.compiler import compile_whole, fragment
from c3gym.sim.jit.layout import RecordType, TableType, numba_type

F = TypeVar("F", bound=Callable[..., Any])


class Rule:
    """A function that other rules call at no cost. Its first call from Python compiles or loads it."""

    def __init__(self, function: Callable[..., Any]) -> None:
        if function.__defaults__:
            raise TypeError(f"{function.__name__}: a rule cannot have default arguments")
        self.function = function
        self.symbol = f"{function.__module__}.{function.__name__}"
        # Taken at import, so that the digest describes the code in memory even if a file changes later.
        self.digest = source_digest(function.__code__.co_filename)
        update_wrapper(self, function)

    @cached_property
    def parameters(self) -> tuple[types.Type, ...]:
        hints = self.function.__annotations__
        return tuple(numba_type(hints[name]) for name in inspect.signature(self.function).parameters)

    @cached_property
    def signature(self) -> Any:
        return numba_type(self.function.__annotations__["return"])(*self.parameters)

    @cached_property
    def callee(self) -> Any:
        return fragment(self.function, self.signature)

    @property
    def _numba_type_(self) -> types.Type:
        return types.Dispatcher(self.callee)

    @cached_property
    def units(self) -> dict["Unit", None]:
        """The units that this rule calls, itself or through other rules, in the order of mention."""
        names = self.function.__code__.co_names
        mentioned = [self.function.__globals__.get(name) for name in names]
        for module in [value for value in mentioned if inspect.ismodule(value)]:
            mentioned += [vars(module).get(name) for name in names]
        found: dict[Unit, None] = {}
        for value in mentioned:
            if isinstance(value, Rule) and value is not self:
                found |= {value: None} if isinstance(value, Unit) else value.units
        return found

    @cached_property
    def entry(self) -> Callable[..., Any]:
        """The machine code, which trusts its arguments."""
        for unit in self.units:
            unit.entry  # noqa: B018 - loaded first, for its symbol
        code = cached(self.symbol, self.digest, partial(compile_whole, self.function, self.signature))
        return code.load(self.symbol)

    def check(self, arguments: tuple[Any, ...]) -> None:
        """Refuse memory of another layout than the declared one."""
        for declared, value in zip(self.parameters, arguments, strict=False):
            if isinstance(declared, RecordType):
                fits = isinstance(value, np.void) and value.dtype == declared.layout.dtype
            elif isinstance(declared, TableType):
                fits = isinstance(value, np.ndarray) and value.dtype == declared.stored
                fits = fits and value.ndim == 1 and value.flags.c_contiguous
            else:
                continue
            if not fits:
                raise TypeError(f"{self.function.__name__} needs a {declared}, not a {type(value).__name__}")

    def __call__(self, *arguments: Any) -> Any:
        self.check(arguments)
        return self.entry(*arguments)


class Unit(Rule):
    """A rule that is compiled and cached by itself. Callers jump to its machine code."""

    def _emit_call(self, context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        convention, types_ = context.call_conv, (signature.return_type, signature.args)
        function = cgutils.get_or_insert_function(
            builder.module, convention.get_function_type(*types_), self.symbol
        )
        status, result = convention.call_function(builder, function, *types_, arguments)
        with cgutils.if_unlikely(builder, status.is_error):
            convention.return_status_propagate(builder, status)
        return result

    @cached_property
    def _numba_type_(self) -> types.Type:
        lower_builtin(self, *self.parameters)(self._emit_call)
        return types.Function(make_concrete_template(self.symbol, self, [self.signature]))


def unit(function: F) -> F:
    """Mark a large rule as a unit, so that it compiles once however many entry points call it."""
    return cast(F, Unit(function))


def rule(function: F) -> F:
    """Mark a fully annotated function as compiled code."""
    return cast(F, Rule(function))


def bind(function: Callable[..., Any], *memory: Any) -> Callable[..., Any]:
    """Load a rule, and check and fix its leading arguments. Those of each call go unchecked."""
    assert isinstance(function, Rule)
    function.check(memory)
    return partial(function.entry, *memory)
