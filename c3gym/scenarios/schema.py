"""The keys of a scenario file. Years count from the first, which is 0."""

from collections.abc import Iterable
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, model_validator

from c3gym.arguments import ORDERS
from c3gym.data.building_types import BuildingType
from c3gym.data.buildings import BUILDINGS, Permit, Role, Site
from c3gym.data.nations import ENEMY_NATIONS, Nation
from c3gym.data.records import Code
from c3gym.data.resources import Resource
from c3gym.errors import lookup, plain_name
from c3gym.formats.sav_scenario import FISH_STOCK
from c3gym.formats.validation import one_of
from c3gym.scenarios.plan import MIN_SIDE, VILLAGE_SIDE, Water
from c3gym.sim.state.limits import MAX_ROUTES, MAX_SCHEDULED, MAX_SIDE
from c3gym.sim.state.scenario import (
    DENARII,
    RANKS,
    Climate,
    Difficulty,
    InvasionKind,
    RandomEvent,
    Rules,
    TargetClass,
)

MAX_YEARS = 1000
MAX_KEYS = 50
MAX_COVER = 50  # percent of the map, for forest and rock together
RULE_SETS = {"classic": False, "alternate": True}
SEVERITIES = {"small": 1, "medium": 2, "large": 3}
# The first of the game's enemy numbers for each nation.
ENEMIES = {Nation(nation).name.lower(): list(ENEMY_NATIONS).index(nation) for nation in ENEMY_NATIONS}


def names_of(members: Iterable[Code]) -> dict[str, int]:
    return {member.name.lower(): member for member in members if member.name != "NONE"}


WARES = names_of(Resource)
REQUESTED = WARES | {"denarii": DENARII}
NATURAL = names_of(Resource(b.makes) for b in BUILDINGS if b.role in (Role.FARM, Role.EXTRACTOR))
_BUILT = [kind for kind in BuildingType if BUILDINGS[kind].site != Site.NONE and BUILDINGS[kind].permit]
# What a scenario can allow or forbid: single kinds of building, and groups such as "farms".
BUILDING_GROUPS = {name: [kind] for name, kind in ORDERS.items() if kind in _BUILT} | {
    Permit(permit).name.lower(): [kind for kind in _BUILT if BUILDINGS[kind].permit == permit]
    for permit in {BUILDINGS[kind].permit for kind in _BUILT}
}


def _can_be_forbidden(name: str) -> str:
    if name not in BUILDING_GROUPS:
        raise ValueError(f"{name} cannot be forbidden")
    return name


def rule_switches(rules: Any) -> Any:
    """Spell out the name of a rule set as its switches."""
    if isinstance(rules, str):
        return dict.fromkeys(Rules.hints, lookup(rules, RULE_SETS, "rule set"))
    return few_keys(rules)


def few_keys(table: Any) -> Any:
    """Finding the nearest name for each of thousands of keys would take seconds."""
    if isinstance(table, dict) and len(table) > MAX_KEYS:
        raise ValueError(f"has more than {MAX_KEYS} keys")
    return table


Year = Annotated[int, Field(ge=0, le=MAX_YEARS)]
LaterYear = Annotated[int, Field(ge=1, le=MAX_YEARS)]
Percent = Annotated[int, Field(ge=0, le=100)]
Money = Annotated[int, Field(ge=0, le=10_000_000)]
Ware = Annotated[str, one_of(WARES, "resource")]
Quotas = Annotated[dict[Ware, Literal[0, 15, 25, 40]], BeforeValidator(few_keys)]
BuildingName = Annotated[str, one_of(BUILDING_GROUPS | ORDERS, "building")]
Forbidden = Annotated[BuildingName, AfterValidator(_can_be_forbidden)]
Switches = Annotated[dict[Annotated[str, one_of(Rules.hints, "rule")], bool], BeforeValidator(rule_switches)]
Label = Annotated[str, Field(max_length=400, pattern=r"^[^\x00-\x1f\x7f-\x9f]*$")]
PathText = Annotated[str, Field(max_length=4096, pattern=r"^[^\x00-\x1f]+$")]


class Section(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True, frozen=True, defer_build=True)


class MapSettings(Section):
    size: int = Field(default=40, ge=MIN_SIDE, le=MAX_SIDE)
    water: Annotated[str, one_of(names_of(Water), "kind of water")] = "river"
    ponds: int = Field(default=0, ge=0, le=20)
    forest: Percent = 15
    rock: Percent = 3
    meadow: int = Field(default=15, ge=5, le=60)
    fishing_grounds: int = Field(default=0, ge=0, le=8)
    herds: int = Field(default=0, ge=0, le=4)
    natives: bool = False

    @model_validator(mode="after")
    def _playable(self) -> Self:
        if self.forest + self.rock > MAX_COVER:
            raise ValueError(f"forest and rock together may cover at most {MAX_COVER}% of the map")
        if self.fishing_grounds and self.water == "lake":
            raise ValueError('fishing grounds need water = "river" or "coast"')
        if self.natives and self.size < VILLAGE_SIDE:
            raise ValueError(f"natives need a size of at least {VILLAGE_SIDE}")
        return self


class GoalSettings(Section):
    population: int = Field(default=0, ge=0, le=1_000_000)
    culture: Percent = 0
    prosperity: Percent = 0
    peace: Percent = 0
    favor: Percent = 0
    time_limit: Year = 0
    survival_time: Year = 0
    milestone_years: list[LaterYear] = Field(default=[10, 20, 30], min_length=3, max_length=3)


class PartnerSettings(Section):
    name: Label
    route: Annotated[str, one_of(("land", "sea"), "route")] = "land"
    cost: int = Field(default=500, ge=0, le=30_000)
    buys: Quotas = {}
    sells: Quotas = {}
    after_expansion: bool = False

    @model_validator(mode="after")
    def _one_way(self) -> Self:
        for ware in self.buys.keys() & self.sells.keys():
            raise ValueError(f"{self.name} cannot both buy and sell {ware}")
        return self


class RequestSettings(Section):
    year: Year
    resource: Annotated[str, one_of(REQUESTED, "resource")]
    amount: int = Field(ge=1, le=30_000)
    years_allowed: int = Field(default=2, ge=1, le=20)
    favor: Percent = 8


class InvasionSettings(Section):
    year: Year
    men: int = Field(ge=1, le=200)
    kind: Annotated[str, one_of(names_of(InvasionKind), "kind of invasion")] = "enemy_army"
    target: Annotated[str, one_of(names_of(TargetClass), "target")] = "random"


class EarthquakeSettings(Section):
    year: Year
    severity: Annotated[str, one_of(SEVERITIES, "severity")] = "small"


class PriceChangeSettings(Section):
    year: LaterYear
    resource: Ware
    amount: int = Field(ge=-255, le=255)


class DemandChangeSettings(Section):
    year: LaterYear
    partner: Label
    resource: Ware
    rises: bool


class EventSettings(Section):
    random: list[Annotated[str, one_of(names_of(RandomEvent), "random event")]] = Field(
        default=[], max_length=20
    )
    earthquake: EarthquakeSettings | None = None
    gladiator_revolt: Year | None = None
    emperor_change: Year | None = None
    expansion: LaterYear | None = None
    price_changes: list[PriceChangeSettings] = Field(default=[], max_length=MAX_SCHEDULED)
    demand_changes: list[DemandChangeSettings] = Field(default=[], max_length=MAX_SCHEDULED)


class Settings(Section):
    """A whole scenario. With `file`, a key that is left out keeps the value that the file has."""

    name: Label = "custom"
    description: Label = ""
    based_on: Label | None = None
    file: PathText | None = None
    model: PathText | None = None
    years: LaterYear = 20
    target_population: int | None = Field(default=None, ge=1, le=1_000_000)
    difficulty: Annotated[str, one_of(names_of(Difficulty), "difficulty")] = "hard"
    climate: Annotated[str, one_of(names_of(Climate), "climate")] = "central"
    start_year: int = Field(default=-200, ge=-5000, le=5000)
    funds: Money = 8000
    rescue_loan: Money = 2000
    rank: int = Field(default=1, ge=0, lt=RANKS)
    gods: bool = True
    open_play: bool = False
    rome_supplies_wheat: bool = False
    resources: list[Annotated[str, one_of(NATURAL, "natural resource")]] = Field(
        default=["wheat"], max_length=20
    )
    fish_stock: int = Field(default=FISH_STOCK, ge=0, le=30_000)
    allowed: list[BuildingName] | None = Field(default=None, max_length=200)
    forbidden: list[Forbidden] = Field(default=[], max_length=200)
    enemy: Annotated[str, one_of(ENEMIES, "enemy")] = "barbarians"
    rules: Switches = {}
    map: MapSettings = Field(default_factory=MapSettings)
    goals: GoalSettings = Field(default_factory=GoalSettings)
    partners: list[PartnerSettings] = Field(default=[], max_length=MAX_ROUTES - 1)
    requests: list[RequestSettings] = Field(default=[], max_length=MAX_SCHEDULED)
    invasions: list[InvasionSettings] = Field(default=[], max_length=MAX_SCHEDULED)
    events: EventSettings = Field(default_factory=EventSettings)

    @model_validator(mode="after")
    def _consistent(self) -> Self:
        names = [partner.name for partner in self.partners]
        if len(set(map(plain_name, names))) < len(names):
            raise ValueError("two partners have the same name")
        for change in self.events.demand_changes:
            lookup(change.partner, names, "partner in a demand change")
        if self.file and "map" in self.model_fields_set:
            raise ValueError("give either a file or a [map] to generate, not both")
        for partner in self.partners:
            if partner.route == "sea" and self.map.water == "lake":
                raise ValueError(f'the sea route to {partner.name} needs water = "river" or "coast"')
            if partner.after_expansion and not (self.events.expansion or self.file):
                raise ValueError(
                    f"{partner.name} trades after the expansion, so events.expansion needs a year"
                )
        return self
