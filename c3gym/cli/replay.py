"""`c3gym replay`."""

from pathlib import Path
from typing import Annotated

import typer


def replay(
    file: Annotated[Path, typer.Argument(help="A .c3replay file.")],
    show_map: Annotated[bool, typer.Option("--map", help="Print the city at the end.")] = False,
) -> None:
    """Re-run a recorded episode, and name the first step that differs."""
    from rich.console import Console
    from rich.progress import track

    from c3gym.envs.replays import Replay

    recorded = Replay.load(file)
    steps = len(recorded.actions)
    *_, env = track(recorded.rerun(), "Replaying", steps + 1, console=Console(stderr=True), transient=True)
    if show_map:
        typer.echo(f"{env.city.text_map()}\n\n{env.city.summary()}\n")
    typer.echo(
        f"{recorded.env} on {env.batch.setup.provinces[0].name}, map seed {recorded.map_seed}, event seed "
        f"{recorded.event_seed}: all {steps:,} steps match. Score {env.batch.episodes[0].score:.2f}."
    )
