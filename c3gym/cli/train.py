"""`c3gym train`."""

import signal
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from threading import Event
from typing import TYPE_CHECKING, Annotated

import typer

from c3gym.errors import MissingExtraError

if TYPE_CHECKING:
    from c3gym.training.trainer import Trainer

INTERRUPTED = 130


@contextmanager
def _noting_ctrl_c() -> Iterator[Event]:
    """The first Ctrl-C only sets the event, so that an update can finish. A second one interrupts."""
    pressed = Event()

    def note(*_: object) -> None:
        pressed.set()
        signal.signal(signal.SIGINT, signal.default_int_handler)

    usual = signal.signal(signal.SIGINT, note)
    try:
        yield pressed
    finally:
        signal.signal(signal.SIGINT, usual)


def _watch(trainer: "Trainer") -> None:
    from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn, TimeRemainingColumn

    run = trainer.run
    shown = len(run.evaluations)
    columns = BarColumn(), TaskProgressColumn(), TimeRemainingColumn(), TextColumn("{task.description}")
    with _noting_ctrl_c() as stop, Progress(*columns) as bar, closing(trainer.rollouts()) as rollouts:
        task = bar.add_task("starting", total=1)
        for _ in rollouts:
            figures = f"{run.steps:,} steps, {run.steps / run.seconds:,.0f} a second"
            figures += f", standing {trainer.coach.standing:.1f}"
            bar.update(task, completed=run.progress, description=figures)
            for result in run.evaluations[shown:]:
                bar.print(
                    f"{result.seconds:6.0f} s {result.steps:12,} steps   validation score {result.score:.2f}"
                )
            shown = len(run.evaluations)
            if stop.is_set():
                break


def train(
    config: Annotated[
        Path | None,
        typer.Argument(help="A file such as configs/governor.toml, whose settings are the default."),
    ] = None,
    out: Annotated[
        Path | None, typer.Option(help="The run's folder. By default a new one under runs/.")
    ] = None,
    minutes: Annotated[float | None, typer.Option(help="Train for this long in all.")] = None,
    steps: Annotated[int | None, typer.Option(help="Train for this many steps in all.")] = None,
    seed: Annotated[int | None, typer.Option(help="From 0 to 4095.")] = None,
    threads: Annotated[int | None, typer.Option(help="By default one for each core.")] = None,
    resume: Annotated[Path | None, typer.Option(help="Go on with the run in this folder.")] = None,
    start_from: Annotated[
        Path | None, typer.Option(help="Begin a new run with the networks of the run in this folder.")
    ] = None,
    overwrite: Annotated[bool, typer.Option("--overwrite", help="Replace the run in the folder.")] = False,
) -> None:
    """Train a governor with PPO, and save the best one."""
    from c3gym.training import can_train
    from c3gym.training.config import Config, read_config
    from c3gym.training.runs import MODEL_NAME, Run, choose_folder, clear_folder, read_run

    if resume and (config or out or start_from or overwrite or seed is not None):
        raise ValueError(
            "--resume goes on with the run's own settings; only the budget and --threads can change"
        )
    run = read_run(resume) if resume else Run(config=read_config(config) if config else Config())
    run.config = run.config.with_options(minutes=minutes, steps=steps, seed=seed, threads=threads)
    if run.progress >= 1:
        raise ValueError(f"{resume} has spent its budget; give a larger --minutes or --steps")
    folder = resume or choose_folder(out, config.stem if config else run.config.task, overwrite)
    if start_from and start_from.resolve() == folder.resolve():
        raise ValueError(f"the new run would replace {start_from}, which it starts from; give another --out")
    if not can_train():
        raise MissingExtraError("training needs the train extra: pip install 'c3gym[train]'")

    from c3gym.training.trainer import Trainer

    trainer = Trainer(run, folder)
    if start_from:
        trainer.start_from(start_from)
    if not resume:
        clear_folder(folder)
    scenarios = ", ".join(province.name for province in trainer.setup.provinces)
    typer.echo(f"Training {run.config.task.title()} on {scenarios} with {run.config.algorithm}, in {folder}")
    _watch(trainer)
    if run.progress < 1:
        typer.echo(f"Stopped and saved. Go on with: c3gym train --resume {folder}")
        raise typer.Exit(INTERRUPTED)
    typer.echo(
        f"Best validation score {run.best_score:.2f}; on the same maps waiting scores "
        f"{trainer.score('wait'):.2f} and random play {trainer.score('random'):.2f}.\n"
        f"The model is {folder / MODEL_NAME}; c3gym.load_governor() takes that path."
    )
