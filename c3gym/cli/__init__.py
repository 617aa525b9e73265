"""The `c3gym` command. Each command imports what it needs when it runs, so that `--help` is quick."""

import io
import sys
from typing import Annotated

import typer

from c3gym import __version__
from c3gym.cli.bench import bench
from c3gym.cli.demo import demo
from c3gym.cli.eval import evaluate
from c3gym.cli.export import export
from c3gym.cli.inspect import inspect
from c3gym.cli.play import play
from c3gym.cli.replay import replay
from c3gym.cli.train import train
from c3gym.errors import MissingExtraError

app = typer.Typer(
    no_args_is_help=True,
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)


def _show_version(wanted: bool) -> None:
    if wanted:
        print(f"c3gym {__version__}")
        raise typer.Exit


@app.callback()
def c3gym(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, help="Show the version and exit.")
    ] = False,
) -> None:
    """A Caesar III style city as a Gymnasium environment."""


app.command()(demo)
app.command()(play)
app.command()(inspect)
app.command()(train)
app.command("eval")(evaluate)
app.command()(replay)
app.command()(export)
app.add_typer(bench, name="bench")


def main() -> None:
    """Run a command. Bad input, which the package reports as a ValueError, ends it with one line."""
    if isinstance(sys.stdout, io.TextIOWrapper):  # a scenario's words may not fit the terminal's encoding
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        app(prog_name="c3gym")
    except (ValueError, OSError, MissingExtraError) as error:
        sys.exit(f"c3gym: {error}")
