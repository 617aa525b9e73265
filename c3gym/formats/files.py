"""Reading and writing whole files, within limits and without ever leaving half of one."""

import os
import re
import secrets
import tomllib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from c3gym.errors import FormatError

FilePath = str | os.PathLike[str]

MAX_TEXT_BYTES = 256 << 10
MAX_TOML_BYTES = 64 << 10
MAX_DOTS = 500  # the TOML parser's time and memory grow with the square of a dotted key's length
MAX_FILE_BYTES = 8 << 20


@contextmanager
def naming(source: object) -> Iterator[None]:
    """Start the message of any FormatError with the file or part that is at fault."""
    try:
        yield
    except FormatError as error:
        raise FormatError(f"{source}: {error}") from None


def read_bytes(path: FilePath, limit: int = MAX_FILE_BYTES) -> bytes:
    with Path(path).expanduser().open("rb") as file:
        content = file.read(limit + 1)
    if len(content) > limit:
        raise FormatError(f"{path}: the file is too large; the limit is {limit >> 10:,} KiB")
    return content


def read_text(path: FilePath, limit: int = MAX_TEXT_BYTES) -> str:
    """UTF-8 text, with or without a byte order mark, its lines ending in a line feed."""
    try:
        text = read_bytes(path, limit).decode("utf-8-sig")
    except UnicodeDecodeError as error:
        raise FormatError(f"{path}: not UTF-8 text (at byte {error.start}); save it as UTF-8") from None
    return text.replace("\r\n", "\n").replace("\r", "\n")


def read_toml(path: FilePath) -> dict[str, Any]:
    text = read_text(path, MAX_TOML_BYTES)
    lines = text.split("\n")
    if any(line.count(".") > MAX_DOTS for line in lines):
        raise FormatError(f"{path}: a line has too many dots; the limit is {MAX_DOTS}")
    try:
        keys = tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        # Quoting the line shows what an editor hides, such as a no-break space.
        place = re.search(r"\(at line (\d+), column \d+\)$", str(error))
        quoted = f": {lines[int(place[1]) - 1]!r:.80}" if place else ""
        raise FormatError(f"{path}: not valid TOML: {error}{quoted}") from None
    if not keys:
        raise FormatError(f"{path}: the file is empty")
    return keys


def find_beside(path: FilePath, name: str) -> Path | None:
    """The file called `name`, in any case, in the folder of `path`."""
    siblings = sorted(Path(path).expanduser().parent.iterdir())
    return next((file for file in siblings if file.name.casefold() == name.casefold()), None)


def refuse_to_replace(path: FilePath | None, overwrite: bool) -> None:
    """For a command to call before it works on a file that it will write."""
    if path and not overwrite and Path(path).expanduser().exists():
        raise ValueError(f"{path} already exists; use --overwrite or another name")


def write_atomically(path: FilePath, content: bytes | str) -> None:
    """Write a file so that an interruption leaves the old one, or none, and never a part of the new."""
    target = Path(path).expanduser().resolve()
    if target.exists() and not target.is_file():  # the rename would put a file in a device's place
        raise OSError(f"{path} is a folder, a device or a pipe; give a file's name")
    partial = target.with_name(f".{target.name}.{secrets.token_hex(4)}.part")
    try:
        with partial.open("xb") as file:
            file.write(content.encode() if isinstance(content, str) else content)
            file.flush()
            os.fsync(file.fileno())
        partial.replace(target)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from None
    finally:
        partial.unlink(missing_ok=True)
