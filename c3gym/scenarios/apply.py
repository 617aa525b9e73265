"""Writes a scenario's settings into a city that has not started."""

from typing import Any

import numpy as np

from c3gym.data.resources import RESOURCES
from c3gym.errors import FormatError, lookup
from c3gym.formats.empire import assume_warnings
from c3gym.formats.fields import fill
from c3gym.scenarios.schema import BUILDING_GROUPS, ENEMIES, REQUESTED, SEVERITIES, WARES, Settings
from c3gym.sim.state.city import CityState
from c3gym.sim.state.economy import Partner
from c3gym.sim.state.scenario import Climate, Difficulty, InvasionKind, Phase, RandomEvent, Rules, TargetClass
from c3gym.sim.war.invasions import RANDOM_POINT


def _erase(table: Any) -> None:
    table[:] = np.zeros((), table.dtype)


def _kinds(names: list[str]) -> list[int]:
    return [kind for name in names for kind in BUILDING_GROUPS.get(name, ())]  # housing is in no group


def _set_allowed(c: CityState, settings: Settings) -> None:
    c.scenario.allowed[:] = True
    if settings.allowed is not None:
        c.scenario.allowed[_kinds(list(BUILDING_GROUPS))] = False
        c.scenario.allowed[_kinds(settings.allowed)] = True


def _set_forbidden(c: CityState, settings: Settings) -> None:
    c.scenario.allowed[_kinds(settings.forbidden)] = False


def _set_resources(c: CityState, settings: Settings) -> None:
    fill(c.scenario, local=np.isin(np.arange(RESOURCES), [WARES[name] for name in settings.resources]))


def _set_partners(c: CityState, settings: Settings) -> None:
    """Partner n is empire city n, on route n."""
    _erase(c.trade.cities)
    _erase(c.trade.routes)
    c.trade.cities_used = len(settings.partners) + 1
    for n, partner in enumerate(settings.partners, 1):
        if partner.route == "sea" and settings.file and not c.land.river_entry:
            raise FormatError(f"the sea route to {partner.name} needs a map with a river entry")
        city = c.trade.cities[n]
        standing = Partner.FUTURE_TRADING if partner.after_expansion else Partner.TRADING
        fill(city, partner=standing, name=n, route=n, by_sea=partner.route == "sea", cost=partner.cost)
        for flags, quotas in ((city.buys, partner.buys), (city.sells, partner.sells)):
            for ware, quota in quotas.items():
                flags[WARES[ware]] = True
                c.trade.routes[n].quota[WARES[ware]] = quota


def _set_requests(c: CityState, settings: Settings) -> None:
    _erase(c.scenario.requests)
    for slot, request in zip(c.scenario.requests, settings.requests, strict=False):
        fill(slot, **request.model_dump() | {"resource": REQUESTED[request.resource]})


def _set_invasions(c: CityState, settings: Settings) -> None:
    _erase(c.scenario.invasions)
    for slot, invasion in zip(c.scenario.invasions, settings.invasions, strict=False):
        kind, target = InvasionKind[invasion.kind.upper()], TargetClass[invasion.target.upper()]
        fill(slot, kind=kind, year=invasion.year, men=invasion.men, target=target, point=RANDOM_POINT)
    assume_warnings(c)


def _set_date(event: Any, year: int | None) -> None:
    fill(event, phase=Phase.NEVER if year is None else Phase.COMING, year=year or 0)


def _set_events(c: CityState, settings: Settings) -> None:
    scenario, events, quake = c.scenario, settings.events, settings.events.earthquake
    fill(scenario, random_events=[event.name.lower() in events.random for event in RandomEvent])
    scenario.expansion_year = events.expansion or 0
    _set_date(scenario.revolt, events.gladiator_revolt)
    _set_date(scenario.emperor_change, events.emperor_change)
    _set_date(scenario.earthquake.date, quake.year if quake else None)
    scenario.earthquake.severity = SEVERITIES[quake.severity] if quake else 0
    _erase(scenario.price_changes)
    for price, change in zip(scenario.price_changes, events.price_changes, strict=False):
        fill(price, year=change.year, resource=WARES[change.resource], amount=change.amount)
    _erase(scenario.demand_changes)
    routes = {partner.name: n for n, partner in enumerate(settings.partners, 1)}
    for demand, step in zip(scenario.demand_changes, events.demand_changes, strict=False):
        route = lookup(step.partner, routes, "partner")
        fill(demand, year=step.year, resource=WARES[step.resource], route=route, rises=step.rises)


# What each key does, in the order in which they are applied.
SETTERS = {
    "difficulty": lambda c, s: fill(c.scenario, difficulty=Difficulty[s.difficulty.upper()]),
    "climate": lambda c, s: fill(c.scenario, climate=Climate[s.climate.upper()]),
    "start_year": lambda c, s: fill(c.scenario, start_year=s.start_year),
    "rescue_loan": lambda c, s: fill(c.scenario, rescue_loan=s.rescue_loan),
    "rank": lambda c, s: fill(c.scenario, rank=s.rank),
    "gods": lambda c, s: fill(c.scenario, gods_act=s.gods),
    "open_play": lambda c, s: fill(c.scenario, open_play=s.open_play),
    "rome_supplies_wheat": lambda c, s: fill(c.scenario, rome_supplies_wheat=s.rome_supplies_wheat),
    "fish_stock": lambda c, s: fill(c.scenario, fish_left=s.fish_stock),
    "enemy": lambda c, s: fill(c.scenario, enemy=ENEMIES[s.enemy]),
    "rules": lambda c, s: fill(c.rules, **dict.fromkeys(Rules.hints, False) | s.rules),
    "goals": lambda c, s: fill(c.scenario.goals, **s.goals.model_dump()),
    "allowed": _set_allowed,
    "forbidden": _set_forbidden,
    "resources": _set_resources,
    "partners": _set_partners,
    "requests": _set_requests,
    "invasions": _set_invasions,
    "events": _set_events,
}


def apply_settings(c: CityState, settings: Settings, keys: set[str]) -> None:
    for key, setter in SETTERS.items():
        if key in keys:
            setter(c, settings)
