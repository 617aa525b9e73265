"""An evaluation as one HTML page that needs no other file."""

import base64
import io
from collections.abc import Iterable, Iterator, Sequence
from html import escape
from importlib.util import find_spec
from itertools import zip_longest
from typing import Any

import numpy as np

from c3gym.evaluation.suite import Result
from c3gym.evaluation.tables import Summary, TextTable, text_tables

STYLE = """
body { font: 15px/1.5 system-ui, sans-serif; margin: 2em auto; padding: 0 1em; max-width: 70em; color: #222 }
table { border-collapse: collapse; margin: 1.5em 0; font-variant-numeric: tabular-nums }
caption { text-align: left; font-weight: 600; white-space: nowrap }
th, td { padding: .2em .8em; border-bottom: 1px solid #ddd; text-align: left }
img { max-width: 100% }
figure { margin: 0; overflow: auto }
pre { font-size: 9px; line-height: 1 }
.cities { display: grid; grid-template-columns: repeat(auto-fill, minmax(26em, 1fr)); gap: 1em }
"""


def _image(png: bytes, description: str) -> str:
    return f'<img src="data:image/png;base64,{base64.b64encode(png).decode()}" alt="{escape(description)}">'


def _table(table: TextTable) -> str:
    def row(tag: str, cells: Iterable[str]) -> str:
        return "<tr>" + "".join(f"<{tag}>{escape(cell)}</{tag}>" for cell in cells) + "</tr>"

    rows = "\n".join([row("th", table.header), *(row("td", cells) for cells in table.rows)])
    return f"<table><caption>{escape(table.title)}</caption>\n{rows}</table>"


def _plot(rankings: list[dict[str, Any]], results: Sequence[Result]) -> bytes:
    """One scenario: every episode's score around the interquartile mean, and the standing by year."""
    from matplotlib.figure import Figure

    page = Figure(figsize=(11, 3.6), layout="constrained")
    scores, standings = page.subplots(1, 2)
    colours = {name: f"C{n}" for n, name in enumerate(dict.fromkeys(result.governor for result in results))}
    years = max(len(result.standings) for result in results)
    for place, row in enumerate(rankings):
        own, colour = [r for r in results if r.governor == row["governor"]], colours[row["governor"]]
        spread = place + np.linspace(-0.25, 0.25, len(own))
        scores.scatter([result.figures["score"] for result in own], spread, 12, colour, alpha=0.5)
        scores.plot([row["low"], row["high"]], [place, place], color="black", linewidth=2)
        scores.plot(row["iqm"], place, "o", color="black")
        by_year = zip_longest(range(years), *(result.standings for result in own), fillvalue=0)
        standings.plot([0, *(np.mean(year[1:]) for year in by_year)], color=colour)
    scores.set_yticks(range(len(rankings)), [row["governor"][-40:] for row in rankings], parse_math=False)
    scores.set(
        xlabel="score of each episode; interquartile mean and interval", ylim=(len(rankings) - 0.5, -0.5)
    )
    standings.set(xlabel="year", ylabel="mean standing", xlim=(1, max(2, years)), ylim=(0, None))
    standings.locator_params("x", integer=True)
    content = io.BytesIO()
    page.savefig(content, format="png", dpi=100)
    return content.getvalue()


def _scenario(name: str, summary: Summary, results: Sequence[Result]) -> Iterator[str]:
    yield f"<h2>{escape(name)}</h2>"
    if find_spec("matplotlib"):
        rankings = [row for row in summary["rankings"] if row["scenario"] == name]
        yield _image(_plot(rankings, results), f"Scores and standings in {name}")
    else:
        yield "<p>Plots need the plots extra: <code>pip install 'c3gym[plots]'</code></p>"
    yield '<div class="cities">'
    for result in (result for result in results if result.picture):
        label = f"{result.governor} on map {result.map_seed}, score {result.figures['score']:.2f}"
        picture = result.picture
        shown = _image(picture, label) if isinstance(picture, bytes) else f"<pre>{escape(picture)}</pre>"
        yield f"<figure>{shown}<figcaption>{escape(label)}</figcaption></figure>"
    yield "</div>"


def as_html(settings: dict[str, Any], summary: Summary, results: Sequence[Result]) -> str:
    described = ", ".join(f"{name} {value}" for name, value in settings.items())
    parts = [
        '<!doctype html><html lang="en"><meta charset="utf-8">',
        '<meta name="viewport" content="width=device-width">',
        f"<title>c3gym evaluation</title><style>{STYLE}</style>",
        f"<h1>c3gym evaluation</h1><p>{escape(described)}</p>",
        *map(_table, text_tables(summary, results)),
    ]
    for name in dict.fromkeys(result.scenario for result in results):
        parts += _scenario(name, summary, [result for result in results if result.scenario == name])
    return "\n".join([*parts, "</html>\n"])
