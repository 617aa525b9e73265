"""Keeps machine code on disk until any source that it was built from changes."""

import hashlib
import os
import re
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

import numba
from filelock import FileLock
from numba.core import config
from numba.core.caching import FunctionCache, IndexDataCacheFile
from platformdirs import user_cache_dir

BUILDS_KEPT = 40
PACKAGE = Path(__file__).parents[2]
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
def source_digest(path: Path) -> str:
    """A digest of a source, of all that it imports from this package, and of the data tables."""
    pending, hashes = [path, *PACKAGE.glob("data/*.csv")], {}
    while pending:
        file = pending.pop()
        if file not in hashes:
            hashes[file], imported = _read(file)
            pending += imported
    return hashlib.sha256(b"".join(sorted(hashes.values()))).hexdigest()


class SourceCache(FunctionCache):
    """Numba's cache, which by itself would miss an edit to a callee in another file.

    Files are named by the digest of their sources and kept in the user's cache folder, so read-only
    installs cache too, and checkouts of the same code share one compile.
    """

    def __init__(self, function: Callable[..., Any], digest: str) -> None:
        super().__init__(function)
        self.folder = (
            Path(config.CACHE_DIR or user_cache_dir("c3gym")) / function.__module__ / function.__name__
        )
        self.folder.mkdir(parents=True, exist_ok=True)
        build = (digest, int(config.OPT), config.BOUNDSCHECK, numba.__version__, sys.version)
        name = hashlib.sha256(repr(build).encode()).hexdigest()[:20]
        self._cache_file = IndexDataCacheFile(str(self.folder), name, digest)
        # Held around the compile, so that workers which start together compile once between them.
        self.lock = FileLock(self.folder / f"{name}.lock")

    def prune(self) -> None:
        """Delete all but the newest builds."""
        with suppress(FileNotFoundError):  # another process is pruning too
            for index in sorted(self.folder.glob("*.nbi"), key=os.path.getmtime)[:-BUILDS_KEPT]:
                for file in self.folder.glob(f"{index.stem}.*"):
                    file.unlink()
