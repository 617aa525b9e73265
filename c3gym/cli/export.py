"""`c3gym export`."""

from pathlib import Path
from typing import Annotated

import typer

from c3gym.cli.output import tracked


def export(
    name: Annotated[str, typer.Argument(help="The new dataset's id, such as c3gym/valley/scripted-v0.")],
    replays: Annotated[list[Path], typer.Argument(help=".c3replay files, or folders of them.")],
    obs: Annotated[str | None, typer.Option(help="vector, grid or both. By default the task's.")] = None,
) -> None:
    """Turn recorded episodes into a Minari dataset."""

    from c3gym.evaluation.datasets import read_replays, write_dataset

    recorded = read_replays(replays)
    writing = write_dataset(name, recorded, obs)
    *_, dataset = tracked(writing, "Exporting", len(recorded))
    typer.echo(
        f"Wrote {dataset.total_episodes:,} episode(s), {dataset.total_steps:,} steps, to "
        f"{dataset.storage.data_path.parent}. Open it with minari.load_dataset({name!r})."
    )
