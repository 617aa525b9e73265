"""The `@rule` decorator: one compiled signature per function, taken from its annotations."""

import copy
import gc
import inspect
import logging
from collections.abc import Callable
from functools import cache, cached_property, partial, update_wrapper
from pathlib import Path
from typing import Any, TypeVar, cast

import numpy as np
from llvmlite.binding import Linkage, add_symbol
from numba.core import cgutils, types
from numba.core.codegen import JITCodeLibrary
from numba.core.compiler import Compiler
from numba.core.registry import CPUDispatcher, cpu_target
from numba.core.typing.templates import make_concrete_template
from numba.extending import lower_builtin

from c3gym.sim.jit.cache import SourceCache, source_digest
from c3gym.sim.jit.layout import RecordType, TableType, numba_type
from c3gym.sim.jit.loops import with_plain_loops

F = TypeVar("F", bound=Callable[..., Any])

OPTIONS = {
    "nopython": True,
    "_nrt": False,
    "no_cfunc_wrapper": True,
    "no_rewrites": True,
    "error_model": "numpy",
}


class _Fragment(JITCodeLibrary):
    """Code that is only ever linked into a caller.

    Numba would optimise and assemble each function together with all that it calls, and so the
    innermost ones dozens of times. Fragments leave that to the one function that Python calls.
    """

    def _optimize_final_module(self) -> None:
        pass

    def _finalize_final_module(self) -> None:
        self._finalized = True

    @property
    def codegen(self) -> Any:
        """With no machine code there is nowhere to store the environment, which only wrappers read."""
        codegen = copy.copy(self._codegen)
        codegen.set_env = lambda *_: None
        return codegen


class _Whole(JITCodeLibrary):
    """An entry point and its fragments. Made private to it, they inline and optimise far better."""

    def _optimize_final_module(self) -> None:
        for function in self._final_module.functions:
            if function.linkage == Linkage.linkonce_odr:
                function.linkage = Linkage.internal
        passes, builder = self._codegen._module_pass_manager(slp_vectorize=True)
        passes.run(self._final_module, builder)


class _WholeCompiler(Compiler):
    library_class: type[JITCodeLibrary] = _Whole

    def define_pipelines(self) -> Any:
        self.state.library = self.library_class(
            self.state.targetctx.codegen(), self.state.func_id.func_qualname
        )
        self.state.library.enable_object_caching()
        return super().define_pipelines()


class _FragmentCompiler(_WholeCompiler):
    library_class = _Fragment


class _Callee(CPUDispatcher):
    """Compiles the declared signature alone, and has callers convert their arguments to it."""

    declared: Any

    def compile(self, _: Any) -> Any:
        return super().compile(self.declared)


@cache
def _announce_compile() -> None:
    logging.getLogger("c3gym").warning(
        "c3gym is compiling its rules, which takes about a minute. Later runs start at once."
    )


class Rule:
    """A function that other rules call at no cost. Its first call from Python compiles or loads it."""

    def __init__(self, function: Callable[..., Any]) -> None:
        if function.__defaults__:
            raise TypeError(f"{function.__name__}: a rule cannot have default arguments")
        self.function = function
        # Taken at import, so that the digest describes the code in memory even if a file changes later.
        self.digest = source_digest(Path(inspect.getfile(function)))
        update_wrapper(self, function)

    @cached_property
    def parameters(self) -> tuple[types.Type, ...]:
        hints = self.function.__annotations__
        return tuple(numba_type(hints[name]) for name in inspect.signature(self.function).parameters)

    @cached_property
    def signature(self) -> Any:
        return numba_type(self.function.__annotations__["return"])(*self.parameters)

    @cached_property
    def callee(self) -> _Callee:
        options = OPTIONS | {"no_cpython_wrapper": True}
        callee = _Callee(with_plain_loops(self.function), {}, options, _FragmentCompiler)
        callee.declared = self.signature
        return callee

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
            unit.link()
        stored = SourceCache(self.function, self.digest)
        with stored.lock:
            self.compiled = stored.load_overload(self.signature, cpu_target.target_context)
            if self.compiled is None:
                self.compiled = self._compile()
                stored.save_overload(self.signature, self.compiled)
                stored.prune()
        return self.compiled.entry_point

    def _compile(self) -> Any:
        _announce_compile()
        options = OPTIONS | {"nogil": True}
        self.dispatcher = CPUDispatcher(with_plain_loops(self.function), {}, options, _WholeCompiler)
        collecting = gc.isenabled()
        gc.disable()  # the collector would take a fifth of the time
        try:
            self.dispatcher.compile(self.signature)
        finally:
            if collecting:
                gc.enable()
        return self.dispatcher.overloads[self.parameters]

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

    @property
    def symbol(self) -> str:
        return f"{self.function.__module__}.{self.function.__name__}"

    def link(self) -> None:
        """Load the machine code and publish its address."""
        self.entry  # noqa: B018
        add_symbol(
            self.symbol, self.compiled.library.get_pointer_to_function(self.compiled.fndesc.mangled_name)
        )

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
    """Fix a rule's leading arguments, all its records and tables among them, for calls with no checks."""
    assert isinstance(function, Rule)
    function.check(memory)
    return partial(function.entry, *memory)
