"""Tables and progress bars for the commands. Rich is imported late, which keeps `--help` quick."""

from collections.abc import Iterable
from typing import Any, TypeVar

T = TypeVar("T")

REPORT_WIDTH = 200  # when the output is not a terminal


def report_console() -> Any:
    from rich.console import Console

    console = Console(markup=False, highlight=False)
    if not console.is_terminal:
        console.width = REPORT_WIDTH
    return console


def tracked(items: Iterable[T], doing: str, total: int | None = None) -> Iterable[T]:
    """The items, with a bar on the standard error that goes when they end."""
    from rich.console import Console
    from rich.progress import track

    return track(items, doing, total, console=Console(stderr=True), transient=True)


def markdown_table(*columns: str) -> Any:
    from rich import box
    from rich.table import Table

    return Table(*columns, box=box.MARKDOWN)
