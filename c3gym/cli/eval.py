"""`c3gym eval`."""

import os
import sys
from pathlib import Path
from typing import Annotated

import typer

from c3gym.cli.output import report_console, tracked


def evaluate(
    governors: Annotated[
        list[str], typer.Argument(help="Baselines, models' paths and module:callable strategies.")
    ],
    task: Annotated[str | None, typer.Option(help="governor (the default), architect or steward.")] = None,
    scenario: Annotated[
        list[str] | None, typer.Option(help="A name, a file, or 'all'. May be repeated.")
    ] = None,
    episodes: Annotated[int, typer.Option(help="Maps of each scenario.")] = 50,
    split: Annotated[str, typer.Option(help="test, validation or train.")] = "test",
    years: Annotated[int | None, typer.Option(help="By default the scenario's.")] = None,
    rules: Annotated[str | None, typer.Option(help="classic or alternate.")] = None,
    obs: Annotated[
        str | None, typer.Option(help="vector, grid or both. By default the task's or model's.")
    ] = None,
    workers: Annotated[
        int | None, typer.Option(min=1, max=1024, help="By default one for each core.")
    ] = None,
    ray: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="Play on this Ray cluster, not on local workers.")
    ] = None,
    out: Annotated[
        Path | None, typer.Option(help="Write JSON, CSV and an HTML report to this folder.")
    ] = None,
    replays: Annotated[
        bool, typer.Option("--replays", help="Keep every episode in that folder too.")
    ] = False,
    overwrite: Annotated[
        bool, typer.Option("--overwrite", help="Replace the results in that folder.")
    ] = False,
) -> None:
    """Rank governors on the same held-out maps. Exits with 1 if any episode failed."""
    from rich.table import Table

    from c3gym.envs.batch import usable_cores
    from c3gym.evaluation.statistics import summarise
    from c3gym.evaluation.study import HTML_NAME, Study, prepare_folder
    from c3gym.evaluation.suite import run_jobs
    from c3gym.evaluation.tables import text_tables
    from c3gym.scenarios import scenario_names

    if replays and not out:
        raise ValueError("--replays needs --out, the folder to keep them in")
    if ray is not None and (workers or not ray):
        raise ValueError("--ray takes a cluster's address and uses all its cores, so leave out --workers")
    sys.path.append(os.getcwd())  # where the user's strategies are
    scenarios = [
        name for given in scenario or () for name in (scenario_names() if given == "all" else [given])
    ]
    study = Study(
        governors, task, list(dict.fromkeys(scenarios)), episodes, split, years=years, rules=rules, obs=obs
    )
    if out:
        prepare_folder(out, overwrite)
    jobs = study.jobs(pictures=bool(out), replays=replays)
    if ray:
        from c3gym.evaluation.cluster import run_jobs_on_ray

        playing = run_jobs_on_ray(jobs, ray)
    else:
        playing = run_jobs(jobs, min(workers or usable_cores(), len(jobs)))
    results = list(tracked(playing, "Playing", len(jobs)))

    summary, console = summarise(results), report_console()
    console.print(f"{study.settings['env']}, {episodes} {study.split} map(s) of each scenario")
    for title, header, rows in text_tables(summary, results):
        table = Table(*header, box=None, pad_edge=False, padding=(0, 1, 0, 0))
        for column in table.columns:
            column.overflow = "fold"
        for row in rows:
            table.add_row(*row)
        console.print(f"\n{title}", table, sep="\n")
    if out:
        study.write(out, summary, results)
        console.print(f"\nThe report is {out / HTML_NAME}")
    if any(result.error for result in results):
        raise typer.Exit(1)
