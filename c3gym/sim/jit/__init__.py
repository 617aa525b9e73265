"""Compiles the rules with Numba. docs/architecture.md lists what a `@rule` may contain."""

from c3gym.sim.jit.intrinsics import copy_items, lowest_bit, multiply_add, raw_bytes, raw_ints, zero
from c3gym.sim.jit.rules import bind, rule, unit

__all__ = [
    "bind",
    "copy_items",
    "lowest_bit",
    "multiply_add",
    "raw_bytes",
    "raw_ints",
    "rule",
    "unit",
    "zero",
]
