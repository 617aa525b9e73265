"""A compiled function as plain bytes, and its loading. This is several times faster than Numba's cache."""

import ctypes
import sys
from collections.abc import Callable
from functools import cache
from typing import Any, NamedTuple

from llvmlite import binding
from numba import _dynfunc
from numba.core.registry import cpu_target


@cache
def _engine() -> Any:
    cpu_target.target_context  # noqa: B018 - publishes the helpers that Numba's wrappers call
    machine = binding.Target.from_default_triple().create_target_machine()
    return binding.create_mcjit_compiler(binding.parse_assembly(""), machine)


class MachineCode(NamedTuple):
    function: str  # these three are symbols of the object file
    wrapper: str
    environment: str
    object_file: bytes

    def to_bytes(self) -> bytes:
        return b"\n".join([*(symbol.encode() for symbol in self[:3]), self.object_file])

    @classmethod
    def from_bytes(cls, content: bytes) -> "MachineCode":
        function, wrapper, environment, object_file = content.split(b"\n", 3)
        return cls(function.decode(), wrapper.decode(), environment.decode(), object_file)

    def load(self, name: str) -> Callable[..., Any]:
        """Publish the function to other machine code as `name`, and return what Python can call."""
        engine = _engine()
        engine.add_object_file(binding.ObjectFileRef.from_data(self.object_file))
        engine.finalize_object()
        binding.add_symbol(name, engine.get_function_address(self.function))
        environment = _dynfunc.Environment({})
        ctypes.c_void_p.from_address(engine.get_global_value_address(self.environment)).value = id(
            environment
        )
        wrapper = engine.get_function_address(self.wrapper)
        return _dynfunc.make_function(sys.modules[__name__], name, "", wrapper, environment, (engine,))
