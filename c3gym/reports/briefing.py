"""What a province offers: its own resources and its trade partners."""

from collections.abc import Mapping

import numpy as np

from c3gym.data.resources import Resource
from c3gym.reports.listings import partners
from c3gym.reports.reading import name_of
from c3gym.reports.text import labelled, listed
from c3gym.sim.state.city import CityState


def briefing(c: CityState, city_names: Mapping[int, str], glossary: Mapping[str, str]) -> str:
    """`city_names` is indexed by an empire city's name number."""
    local = [name_of(Resource, resource) for resource in np.flatnonzero(c.scenario.local)]
    yields = ", ".join(glossary.get(name, name) for name in local) or "nothing"
    lines = [("Land", f"yields {yields}" + "; Rome supplies wheat" * bool(c.scenario.rome_supplies_wheat))]
    for partner in partners(c):
        name = city_names.get(int(c.trade.cities[partner.id].name), f"city {partner.id}")
        route = "open" if partner.is_open else f"{partner.cost:,} denarii to open"
        wares = f"buys {listed(partner.buys, glossary)}; sells {listed(partner.sells, glossary)}"
        lines.append(("Partner", f"{name}, by {'sea' if partner.by_sea else 'land'}, {route}: {wares}"))
    return labelled(lines)
