"""The errors that users see, and the look-up of names that they type."""

import difflib
import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from enum import Enum
from typing import Any, TypeVar, overload

T = TypeVar("T")
E = TypeVar("E", bound=Enum)

CHOICES_LISTED = 12
LEAST_LIKENESS = 0.4  # below this the nearest name would only mislead


class CommandError(ValueError):
    """The city refuses a command, and stays as it was."""


class FormatError(ValueError):
    """A file cannot be used."""


class MissingExtraError(ImportError):
    """An optional part of the package is not installed. The message gives the command that installs it."""


def plain_name(name: object) -> str:
    """What all the spellings of a name have in common."""
    return re.sub(r"[\s_\-']+", "", unicodedata.normalize("NFKC", str(name))).casefold()


def unknown(name: object, choices: Iterable[str], what: str) -> str:
    """A message saying that `name` is no `what`, and which of the choices is nearest, if any is near."""
    known = {plain_name(choice): choice for choice in choices}
    typed = str(name)[:60]
    nearest = difflib.get_close_matches(plain_name(typed), known, n=1, cutoff=LEAST_LIKENESS)
    message = f"unknown {what} {typed!r}"
    if nearest:
        message += f"; did you mean {known[nearest[0]]!r}?"
    if 0 < len(known) <= CHOICES_LISTED:
        message += f" (choices: {', '.join(known.values())})"
    return message


@overload
def lookup(name: object, choices: type[E], what: str, error: type[Exception] = ...) -> E: ...  # type: ignore[overload-overlap]
@overload
def lookup(name: object, choices: Mapping[str, T], what: str, error: type[Exception] = ...) -> T: ...  # type: ignore[overload-overlap]
@overload
def lookup(name: object, choices: Sequence[str], what: str, error: type[Exception] = ...) -> str: ...
def lookup(name: object, choices: Any, what: str, error: type[Exception] = ValueError) -> Any:
    """The enum member, mapping value or string that `name` means, whatever its case, spaces and hyphens.

    Raises `error`, naming the nearest choice, if it means none.
    """
    if isinstance(choices, type) and issubclass(choices, Enum):
        if isinstance(name, choices):
            return name
        choices = {member.name.lower(): member for member in choices}
    elif not isinstance(choices, Mapping):
        choices = {choice: choice for choice in choices}
    wanted = plain_name(name)
    for choice, meaning in choices.items():
        if plain_name(choice) == wanted:
            return meaning
    raise error(unknown(name, choices, what))
