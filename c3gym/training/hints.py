"""What each task's training knows of the game beforehand, unless a config gives its own tables.

They say which actions are seldom worth trying, which figures bear on which action, and which figures run
ahead of the score. Where several patterns match a name, the last one counts.
"""

from typing import NamedTuple


class Hints(NamedTuple):
    first_logits: dict[str, float]
    cues: dict[str, list[str]]
    shaping: dict[str, float] = {}
    late_shaping: dict[str, float] = {}  # counts only as far as the city has grown, as the ratings do


GOVERNOR = Hints(
    # A policy that starts out even squanders the treasury before it has learned anything.
    first_logits={
        "*": -2.0,
        "wait": 3.5,
        "build *": 0.0,
        "build housing": 2.0,
        "rebuild": 1.0,
        **dict.fromkeys(("tax *", "wage *", "gift *"), -1.0),
        **dict.fromkeys(("build colosseum", "build senate", "build tower", "build barracks"), -2.0),
        **dict.fromkeys(("build fort*", "build hippodrome", "build military_academy"), -4.0),
        **dict.fromkeys(("demolish *", "mothball *", "stockpile *", "donate"), -4.0),
        **dict.fromkeys(("salary none", "salary caesar"), -5.0),
    },
    cues={
        "build *": [
            "built.*",
            "without.*",
            "*_coverage",
            "room_for.*",
            "treasury",
            "spare_workers",
            "population",
        ],
        "build engineers_post": ["without.engineer"],
        "build temple": ["religion_coverage"],
        "build statue": ["lacking_desirability"],
        "build housing": ["room", "free_lots", "percent_of_target"],
        "build *_farm": ["lacking.food", "granary_food", "room_for.farm"],
        "build *_workshop": ["lacking.*", "stock.*", "room_for.shop"],
        "build clay_pit": ["lacking.pottery", "stock.clay"],
        "build timber_yard": ["lacking.furniture", "stock.timber"],
        "build olive_farm": ["lacking.oil", "stock.olives"],
        "tax *": ["sentiment", "treasury"],
        "salary *": ["treasury"],
        "gift *": ["recent_gifts", "savings"],
        "festival *": ["festival_cooldown", "treasury"],
    },
    shaping={
        "percent_of_target": 25.0,
        "prosperity_cap": 25.0,
        "culture": 4.0,
        "favor": 10.0,
        "sentiment": 5.0,
        "treasury": 4.0,
        "room": 1.0,
        # Each of these is useless without another, so chance alone would seldom show their worth.
        **dict.fromkeys(("built.reservoir", "built.fountain", "built.granary", "built.market"), 2.0),
        "built.wheat_farm": 3.0,
        "granary_food": 1.0,
    },
    late_shaping={
        "prosperity_cap": 25.0,
        "workers": 20.0,
        "jobs": -20.0,
        "chosen_salary_lead": 4.0,
        "savings": 3.0,
        "months_since_gift": 3.0,
        **dict.fromkeys(("built.clay_pit", "built.timber_yard", "built.olive_farm"), 2.0),
        **dict.fromkeys(("built.pottery_workshop", "built.furniture_workshop", "built.oil_workshop"), 2.0),
        **dict.fromkeys(("built.vegetable_farm", "built.actor_colony", "built.gladiator_school"), 1.0),
    },
)

STEWARD = Hints(
    first_logits={
        "*": 0.0,
        "wait": 4.0,
        "mothball *": -3.0,
        "stockpile *": -3.0,
        "tax *": 1.0,
        "gift *": 1.0,
    },
    cues={
        "tax *": ["sentiment", "profit"],
        "gift *": ["recent_gifts", "savings", "favor"],
        "festival *": ["festival_cooldown", "treasury"],
        "priority *": ["priority.*", "unfilled_jobs.*"],
    },
    shaping={"prosperity_cap": 20.0, "sentiment": 5.0, "savings": 3.0},
)

ARCHITECT = Hints(first_logits={"wait": 4.0}, cues={"build *": ["built.*"]})

HINTS = {"governor": GOVERNOR, "steward": STEWARD, "architect": ARCHITECT}
