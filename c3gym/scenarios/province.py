"""A scenario that is ready to start: its settings, turned once into a template city and a map plan."""

import json
import logging
import os
import re
from dataclasses import dataclass, field
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

import numpy as np

from c3gym.data.records import allocate
from c3gym.errors import FormatError, lookup
from c3gym.formats.check import check_city
from c3gym.formats.cities import checked_seed, holds_city, read_city
from c3gym.formats.empire import CUSTOM_EMPIRES, assume_marches, import_empire, read_empire
from c3gym.formats.fields import fill
from c3gym.formats.files import FilePath, find_beside, naming, read_bytes, read_toml
from c3gym.formats.map import import_map
from c3gym.formats.model_text import import_model
from c3gym.formats.sav_file import MapFile, game_text, is_map, is_save
from c3gym.formats.validation import validated
from c3gym.scenarios.apply import SETTERS, apply_settings
from c3gym.scenarios.plan import MapPlan, Origin, Water
from c3gym.scenarios.schema import Settings
from c3gym.scenarios.stand_in import supply_empire
from c3gym.scenarios.start import start
from c3gym.sim.memory import clear_city, rebuild
from c3gym.sim.state.city import CityState
from c3gym.sim.state.government import Outcome

BUILT_IN = Path(__file__).parents[1] / "data" / "scenarios"
PATH_KEYS = ("file", "model")
LEAST_TARGET = 1000  # residents, where neither the scenario nor its goals name any
UPRISING_MEN = 6  # whom an angry Mars raises on a generated map
# What can still be changed about a city in progress.
SAVE_KEYS = {"difficulty", "gods", "open_play", "rules", "goals", "allowed", "forbidden", "fish_stock"}


@dataclass(frozen=True, eq=False)
class Province:
    """Nothing may change one: all the cities that start from it share it."""

    name: str
    description: str
    years: int
    target_population: int
    width: int
    height: int
    files: tuple[Path, ...] = field(repr=False)  # those that it read and that `settings` does not contain
    settings: dict[str, Any] = field(repr=False)  # plain data, from which `load_scenario` makes it again
    template: CityState = field(repr=False)
    plan: MapPlan = field(repr=False)

    @property
    def partner_names(self) -> dict[int, str]:
        """By the partners' ids, where the scenario names them."""
        return {n: partner["name"] for n, partner in enumerate(self.settings.get("partners", ()), 1)}

    def __reduce__(self) -> tuple[Any, ...]:
        return load_scenario, (self.settings,)

    def __deepcopy__(self, _: Any) -> "Province":
        return self


def _plan_generated(c: CityState, plan: MapPlan, settings: Settings) -> None:
    land = settings.map
    clear_city(c, land.size, land.size)
    fill(plan, origin=Origin.GENERATED, funds=settings.funds, **land.model_dump(exclude={"size", "water"}))
    plan.water = Water[land.water.upper()]
    plan.navigable = land.fishing_grounds > 0 or any(partner.route == "sea" for partner in settings.partners)
    assume_marches(c)
    c.scenario.uprising_size = UPRISING_MEN
    apply_settings(c, settings, set(SETTERS))


def _plan_fixed_map(c: CityState, plan: MapPlan, settings: Settings, file: MapFile, path: Path) -> list[Path]:
    """Returns the other files that it read."""
    given = settings.model_fields_set
    import_map(c, file)
    fill(plan, origin=Origin.FIXED_MAP, funds=settings.funds if "funds" in given else file.scenario.funds)
    empires = find_beside(path, CUSTOM_EMPIRES)
    if empires:
        import_empire(c, read_empire(empires, int(file.scenario.empire)))
    else:
        supply_empire(c)
        if "partners" not in given:
            message = "%s has no %s beside it, so it gets c3gym's own resources and trade partners."
            logging.getLogger("c3gym").warning(message, path.name, CUSTOM_EMPIRES)
    apply_settings(c, settings, given | {"difficulty", "open_play"})
    if not c.scenario.expansion_year and any(partner.after_expansion for partner in settings.partners):
        raise FormatError("a partner trades after the expansion, so events.expansion needs a year")
    if settings.events.earthquake and not c.scenario.earthquake.tips[0]:
        fill(c.scenario.earthquake, tips=file.tile(file.width // 2, file.height // 2))
    return [empires] if empires else []


def _plan_save(c: CityState, plan: MapPlan, settings: Settings, path: Path) -> None:
    given = settings.model_fields_set
    if fixed := sorted(given & {*SETTERS, "funds"} - SAVE_KEYS):
        free = ", ".join(sorted({*SAVE_KEYS, "model", "target_population", "years"}))
        raise FormatError(f"{path}: {fixed[0]} cannot be set for a saved city; only {free} can")
    read_city(c, path)
    plan.origin = Origin.SAVE
    c.ratings.outcome, c.ratings.months_governing_on = Outcome.UNDECIDED, 0
    apply_settings(c, settings, given | {"open_play"})


def _build(settings: Settings) -> Province:
    c, plan = allocate(CityState, 1)[0], allocate(MapPlan, 1)[0]
    files, description = [Path(path) for path in (settings.file, settings.model) if path], ""
    if not settings.file:
        _plan_generated(c, plan, settings)
    elif is_map(content := read_bytes(files[0])) or (
        files[0].suffix.lower() == ".map" and not is_save(content)
    ):
        with naming(files[0]):
            file = MapFile(content)
            description = game_text(file.scenario.subtitle)
            files += _plan_fixed_map(c, plan, settings, file, files[0])
            check_city(c)
    else:
        _plan_save(c, plan, settings, files[0])
    if settings.model:
        import_model(c, settings.model)
    rebuild(c)
    target = c.scenario.goals.population or max(c.people.population, LEAST_TARGET)
    return Province(
        name=settings.name,
        description=settings.description or description,
        years=settings.years,
        target_population=settings.target_population or int(target),
        width=int(c.land.width),
        height=int(c.land.height),
        files=tuple(files),
        settings=settings.model_dump(exclude_unset=True),
        template=c,
        plan=plan,
    )


@cache
def _built_in() -> dict[str, Path]:
    """A number before a file's name, as in 2-valley.toml, gives its place. The rest follow."""
    files = []
    for path in BUILT_IN.glob("*.toml"):
        number, name = re.findall(r"^(?:(\d+)-)?(.*)", path.stem)[0]
        files.append((float(number or "inf"), name, path))
    return {name: path for _, name, path in sorted(files)}


def scenario_names() -> list[str]:
    """The built-in scenarios, from the easiest up."""
    return list(_built_in())


def _read_file(path: Path) -> dict[str, Any]:
    """Paths in a scenario file count from its folder."""
    keys = {"name": path.stem} | read_toml(path)
    for key in PATH_KEYS:
        if isinstance(keys.get(key), str) and keys[key].isprintable():
            keys[key] = os.path.join(path.parent, os.path.expanduser(keys[key].replace("\\", "/")))
    return keys


def _plain(value: Any) -> Any:
    """Settings made in code may hold NumPy numbers and paths."""
    if isinstance(value, np.generic | np.ndarray):
        return value.tolist()
    if isinstance(value, os.PathLike):
        return os.fspath(value)
    raise FormatError(f"scenario: {value!r:.40} is no number, text, list or dict")


def _read(source: str | FilePath | dict[str, Any]) -> dict[str, Any]:
    if isinstance(source, dict):
        return json.loads(json.dumps(source, default=_plain))
    if not isinstance(source, str | os.PathLike):
        raise TypeError(f"a scenario is a name, a path or a dict, not {source!r:.60}")
    path = Path(source).expanduser()
    if path.suffix or len(path.parts) > 1 or (source not in _built_in() and path.is_file()):
        return {"name": path.stem, "file": str(path)} if holds_city(path) else _read_file(path)
    name = lookup(source, scenario_names(), "scenario")
    return {"name": name} | read_toml(_built_in()[name])


def _inherit(keys: dict[str, Any]) -> dict[str, Any]:
    """Lay a scenario's keys over those of the built-in one that it is based on. Tables merge key by key."""
    if not isinstance(keys.get("based_on"), str):
        return keys
    merged = _inherit(read_toml(lookup(keys["based_on"], _built_in(), "scenario", FormatError)))
    for key in ("description", *(["map"] if "file" in keys else [])):
        merged.pop(key, None)
    for key, value in keys.items():
        tables = isinstance(value, dict) and isinstance(merged.get(key), dict)
        merged[key] = merged[key] | value if tables else value
    del merged["based_on"]
    return merged


@lru_cache(maxsize=32)
def _build_generated(settings: str) -> Province:
    return _build(Settings.model_validate_json(settings))


def load_scenario(
    source: str | FilePath | dict[str, Any] | Province,
    *,
    rules: str | dict[str, bool] | None = None,
    difficulty: str | None = None,
) -> Province:
    """A built-in scenario by name; a .toml, .map, .sav or .c3city file; or the keys of a scenario file.

    `rules` and `difficulty` replace the scenario's own.
    """
    replaced = {
        key: value for key, value in (("rules", rules), ("difficulty", difficulty)) if value is not None
    }
    if isinstance(source, Province):
        if not replaced:
            return source
        source = source.settings
    where = "scenario" if isinstance(source, dict) else source
    keys = _read(source)
    with naming(where):
        keys = _inherit(keys) | replaced
    for key in PATH_KEYS:
        if isinstance(keys.get(key), str) and keys[key] and keys[key].isprintable():
            keys[key] = os.path.abspath(os.path.expanduser(keys[key]))
    settings = validated(Settings, keys, where)
    if settings.file or settings.model:
        return _build(settings)
    return _build_generated(settings.model_dump_json(exclude_unset=True))


def start_city(c: CityState, scenario: Province, map_seed: int, event_seed: int) -> None:
    """Overwrite `c` with a new game of a scenario."""
    start(c, scenario.template, scenario.plan, checked_seed(map_seed), checked_seed(event_seed))
