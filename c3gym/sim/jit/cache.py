"""Keeps machine code on disk until any source that it was built from changes."""

import hashlib
import logging
import os
import platform
import re
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path

import numba
import numpy as np
from filelock import FileLock
from llvmlite.binding import get_host_cpu_name
from numba.core import config
from numba.core.codegen import get_host_cpu_features
from platformdirs import user_cache_dir

from c3gym.sim.jit.machine_code import MachineCode

BUILDS_KEPT = 40
PACKAGE = Path(__file__).parents[2]
DATA_TABLES = list(PACKAGE.glob("data/*.csv"))
IMPORT = re.compile(rb"^\s*(?:from|import)\s+c3gym([\w.]*)(?:\s+import\s+(\([^)]*\)|.*))?", re.MULTILINE)


@cache
def source_of(path: Path) -> bytes:
    """A file as it was when first asked for, which is when it was imported."""
    return path.read_bytes()


@cache
def _read(path: Path) -> tuple[bytes, list[Path]]:
    """A source's hash, and the files of ours that it imports."""
    source = source_of(path)
    imported = []
    for module, names in IMPORT.findall(source):
        base = PACKAGE.joinpath(*module.decode().split("."))
        for stem in [base, *(base / name.decode() for name in re.findall(rb"\b[a-z_]\w*", names))]:
            imported += [file for file in (stem.with_suffix(".py"), stem / "__init__.py") if file.is_file()]
    return hashlib.sha256(source).digest(), imported


@cache
def source_digest(path: str) -> str:
    """A digest of a source, of all that it imports from this package, and of the data tables."""
    pending, hashes = [Path(path), *DATA_TABLES], {}
    while pending:
        file = pending.pop()
        if file not in hashes:
            hashes[file], imported = _read(file)
            pending += imported
    return hashlib.sha256(b"".join(sorted(hashes.values()))).hexdigest()


@cache
def _toolchain() -> str:
    processor = (config.CPU_NAME or get_host_cpu_name(), config.CPU_FEATURES or get_host_cpu_features())
    options = (int(config.OPT), config.BOUNDSCHECK)
    return repr((sys.version, numba.__version__, np.__version__, platform.machine(), processor, options))


def _prune(folder: Path) -> None:
    """Delete all but the newest builds."""
    with suppress(FileNotFoundError):  # another process is pruning too
        for file in sorted(folder.glob("*.code"), key=os.path.getmtime)[:-BUILDS_KEPT]:
            file.unlink()
            file.with_suffix(".lock").unlink(missing_ok=True)


def _whole(file: Path) -> MachineCode | None:
    """A cached build, unless it is missing or its checksum shows it to be incomplete."""
    with suppress(OSError):
        checksum, _, content = file.read_bytes().partition(b"\n")
        if checksum == hashlib.sha256(content).hexdigest().encode():
            return MachineCode.from_bytes(content)
    return None


@cache
def _warn_of(root: Path, reason: str | None) -> None:
    logging.getLogger("c3gym").warning(
        f"c3gym cannot keep its compiled rules in {root} ({reason}), so every run will compile them. "
        "Set NUMBA_CACHE_DIR to a folder that it can write to."
    )


def cached(name: str, digest: str, build: Callable[[], MachineCode]) -> MachineCode:
    """Fetch a function's code, or else build and keep it.

    Files are named by the digest of their sources and kept in the user's cache folder, so read-only installs
    cache too. Workers that start together wait for one another, and compile once between them.
    """
    folder = Path(config.CACHE_DIR or user_cache_dir("c3gym"), name)
    file = folder / f"{hashlib.sha256((digest + _toolchain()).encode()).hexdigest()[:20]}.code"
    if code := _whole(file):
        return code
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with FileLock(file.with_suffix(".lock")):
            if code := _whole(file):
                return code
            code = build()
            content = code.to_bytes()
            file.write_bytes(hashlib.sha256(content).hexdigest().encode() + b"\n" + content)
        _prune(folder)
    except OSError as error:  # a read-only home, or a full disk
        _warn_of(folder.parent, error.strerror)
    return code or build()
