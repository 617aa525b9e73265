"""The advisors' report that a text agent reads each step."""

from collections import defaultdict
from itertools import compress

from c3gym.envs.episode import Task
from c3gym.envs.single import CityEnv
from c3gym.reports.reading import words

EVENTS_SHOWN = 12
USAGE = {
    Task.GOVERNOR: "Give one command, such as 'build housing' or 'tax 9'.",
    Task.ARCHITECT: "Give one command with x and y or a number, such as 'build well 5 7' or 'tax 9'. "
    "For a road or an area, first 'mark x y' its other end.",
    Task.STEWARD: "Give any commands, separated by semicolons, such as 'tax 9; wage +2'.",
}


def _listed(figures: dict[str, int], prefix: str, wording: str) -> str:
    amounts = {name.removeprefix(prefix): n for name, n in figures.items() if name.startswith(prefix) and n}
    return ", ".join(wording.format(name=words(name), n=n) for name, n in amounts.items())


def _advice(env: CityEnv) -> dict[str, str]:
    figures = env.decode(env.batch.vectors[0])
    lacking = figures | {"lacking.desirability": figures["lacking_desirability"]}
    unserved = _listed(figures, "without.", "{name} {n}")
    pending = [
        wording.format(figures[f"chosen_{lever}"])
        for lever, wording in (
            ("tax", "tax moving to {}%"),
            ("wage_lead", "wage moving to Rome's {:+}"),
            ("salary_lead", "salary of own rank {:+} from January"),
        )
        if figures[f"chosen_{lever}"] != figures[lever]
    ]
    return {
        "Lacking": _listed(lacking, "lacking.", "{name} in {n}% of houses"),
        "Unserved": unserved and f"districts without each service: {unserved}",
        "Risks": f"fire {figures['fire_risk']}%, collapse {figures['collapse_risk']}% at the worst building"
        + (f"; {figures['ruins']} ruin(s) to rebuild" if figures.get("ruins") else ""),
        "Pending": ", ".join(pending),
        "Mark": f"({figures['mark_x']}, {figures['mark_y']})" if figures.get("marked") else "",
        "Score": f"{env.batch.episodes[0].score:.2f} so far; standing {figures['standing']}; "
        f"{figures['months_left']} month(s) left",
    }


def _commands(env: CityEnv) -> str:
    """Those that the mask allows, a line for each verb."""
    by_verb = defaultdict(list)
    for name in dict.fromkeys(compress(env.batch.setup.choice_names, env.batch.masks[0])):
        verb, _, rest = name.partition(" ")
        by_verb[verb].append(rest)
    return "\n".join(f"  {verb} {' | '.join(rests)}".rstrip() for verb, rests in by_verb.items())


def briefing(env: CityEnv, reply: str, first_event: int, show_map: bool) -> str:
    city = env.batch.city(0)
    advice = "\n".join(f"{label:<10}{line}" for label, line in _advice(env).items() if line)
    events = "\n".join(f"  {event}" for event in city.events(first_event)[-EVENTS_SHOWN:])
    usage = USAGE[env.batch.setup.task]
    parts = [
        reply,
        f"{city.summary()}\n{advice}",
        events and f"Events\n{events}",
        city.text_map() if show_map else "",
        f"{usage} 'wait 12' lets twelve steps pass. Possible now:\n{_commands(env)}",
    ]
    return "\n\n".join(filter(None, parts))
