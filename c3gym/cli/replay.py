"""`c3gym replay`."""

from pathlib import Path
from typing import Annotated

import typer

from c3gym.cli.output import tracked


def replay(
    file: Annotated[Path, typer.Argument(help="A .c3replay file.")],
    show_map: Annotated[bool, typer.Option("--map", help="Print the city at the end.")] = False,
    video: Annotated[Path | None, typer.Option(help="Make a time-lapse in this .mp4 or .gif file.")] = None,
    size: Annotated[str, typer.Option(help="The video's width and height.")] = "960x540",
    seconds: Annotated[int, typer.Option(min=1, help="The video skips steps to be no longer.")] = 30,
    fps: Annotated[int, typer.Option(min=1, max=50, help="The video's frames a second.")] = 15,
    zoom: Annotated[int | None, typer.Option(help="A tile's width in pixels; by default all fits.")] = None,
    overlay: Annotated[str | None, typer.Option(help="Film an overlay, such as fire or water.")] = None,
    view: Annotated[str, typer.Option(help="isometric or top_down.")] = "isometric",
    overwrite: Annotated[bool, typer.Option("--overwrite", help="Replace that video if it exists.")] = False,
) -> None:
    """Re-run a recorded episode, and name the first step that differs."""
    from rich.console import Console

    from c3gym.envs.replays import Replay
    from c3gym.formats.files import refuse_to_replace

    refuse_to_replace(video, overwrite)
    recorded = Replay.load(file)
    steps = recorded.steps
    if video:
        from c3gym.envs.timelapse import write_timelapse
        from c3gym.render.options import Options

        options = Options.of({"size": size, "zoom": zoom, "overlay": overlay, "view": view})
        with Console(stderr=True).status("Filming"):
            frames = write_timelapse(recorded, video, options, seconds, fps)
        typer.echo(f"Wrote {frames:,} frames to {video}.")
    *_, env = tracked(recorded.rerun(), "Replaying", steps + 1)
    if show_map:
        typer.echo(f"{env.city.text_map()}\n\n{env.city.summary()}\n")
    typer.echo(
        f"{recorded.env} on {env.batch.setup.provinces[0].name}, map seed {recorded.map_seed}, event seed "
        f"{recorded.event_seed}: all {steps:,} steps match. Score {env.batch.episodes[0].score:.2f}."
    )
