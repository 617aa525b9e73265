"""Runs Numba on a rule."""

import copy
import gc
from collections.abc import Callable
from typing import Any

from llvmlite.binding import Linkage
from numba.core.codegen import JITCodeLibrary
from numba.core.compiler import Compiler
from numba.core.registry import CPUDispatcher

from c3gym.sim.jit.loops import with_plain_loops
from c3gym.sim.jit.machine_code import MachineCode
from c3gym.sim.jit.notice import compiling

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


def fragment(function: Callable[..., Any], signature: Any) -> CPUDispatcher:
    """The function in a form that other compiled functions link in."""
    callee = _Callee(
        with_plain_loops(function), {}, OPTIONS | {"no_cpython_wrapper": True}, _FragmentCompiler
    )
    callee.declared = signature
    return callee


def compile_whole(function: Callable[..., Any], signature: Any) -> MachineCode:
    dispatcher = CPUDispatcher(with_plain_loops(function), {}, OPTIONS | {"nogil": True}, _WholeCompiler)
    collecting = gc.isenabled()
    gc.disable()  # the collector would take a fifth of the time
    try:
        with compiling():
            dispatcher.compile(signature)
    finally:
        if collecting:
            gc.enable()
    result = dispatcher.overloads[signature.args]
    names = result.fndesc.mangled_name, result.fndesc.llvm_cpython_wrapper_name, result.fndesc.env_name
    return MachineCode(*names, result.library._get_compiled_object())
