"""An empire for a .map whose own is missing. Between its land and its partners it has every resource."""

from c3gym.formats.empire import assume_marches, assume_warnings
from c3gym.scenarios.apply import apply_settings
from c3gym.scenarios.schema import NATURAL, Settings
from c3gym.sim.state.city import CityState
from c3gym.sim.state.scenario import Climate

LOCAL = {
    Climate.CENTRAL: ["wheat", "vegetables", "olives", "vines", "timber", "clay"],
    Climate.NORTHERN: ["wheat", "vegetables", "meat", "iron", "timber", "clay"],
    Climate.DESERT: ["wheat", "fruit", "olives", "iron", "clay", "marble"],
}
# Each partner's name, the cost of its route, the goods that it buys, and those that it sells.
PARTNERS = [
    ("the market town", 500, ["pottery", "furniture"], []),
    ("the garrison town", 1000, ["weapons", "oil"], ["wine"]),
    ("the port", 1500, ["wine", "pottery", "oil", "furniture"], ["weapons"]),
]
QUOTA = 25


def supply_empire(c: CityState) -> None:
    local = LOCAL[Climate(c.scenario.climate)]
    lacking = [name for name in NATURAL if name not in local]
    partners = [
        {
            "name": name,
            "cost": cost,
            "route": "sea" if name == "the port" and c.land.river_entry else "land",
            "buys": dict.fromkeys(buys + local[n :: len(PARTNERS)], QUOTA),
            "sells": dict.fromkeys(sells + lacking[n :: len(PARTNERS)], QUOTA),
        }
        for n, (name, cost, buys, sells) in enumerate(PARTNERS)
    ]
    settings = Settings.model_validate({"resources": local, "partners": partners})
    apply_settings(c, settings, settings.model_fields_set)
    assume_marches(c)
    assume_warnings(c)
