"""The records of the game's saves, scenarios and empire tables, as NumPy dtypes."""

from typing import Any, NamedTuple

import numpy as np

GRID_SIDE = 162
CITY_BLOCK_START = 18068  # the block's first half is unused

u8, i8, u16, i16, i32 = "u1", "i1", "<u2", "<i2", "<i4"


def layout(size: int, *rows: tuple[int, Any, str], start: int = 0) -> np.dtype:
    """A record of `size` bytes. A row is an offset, a type, and the fields that follow on from there."""
    fields = [
        (name, np.dtype(item), start + offset + n * np.dtype(item).itemsize)
        for offset, item, names in rows
        for n, name in enumerate(names.split())
    ]
    names, formats, offsets = zip(*fields, strict=True)
    spec: Any = {"names": names, "formats": formats, "offsets": offsets, "itemsize": size}
    return np.dtype((np.record, np.dtype(spec)))


# From offset 74 to 115 the meaning depends on the building's kind, so fields overlap.
BUILDING = layout(
    128,
    (0, u8, "status"),
    (3, u8, "side merged house_side x y"),
    (8, i16, "cell kind variant"),
    (16, u16, "sequence"),
    (18, i16, "labour_access labour_share residents room entry_distance most_residents days_cut_off"),
    (32, u8, "access_x access_y"),
    (34, i16, "walker seeker immigrant helper"),
    (42, u8, "spawn_days"),
    (44, u8, "heading has_water"),
    (48, i16, "previous_part next_part loads"),
    (55, u8, "has_well"),
    (56, i16, "workers"),
    (58, u8, "labour_category makes has_road crime_mark"),
    (62, i16, "damage_risk fire_risk burning_days"),
    (68, u8, "fire_proof tile_byte tax_days"),
    (72, i16, "formation"),
    (116, i32, "tax_tally"),
    (120, u8, "hunger plague"),
    (122, i8, "desirability"),
    (124, u8, "by_water storage"),
    (126, i8, "happiness"),
    (74, (i16, 8), "house_stock"),
    (90, (u8, 18), "services"),
    (108, u8, "cramped foods_eaten entertainment education health gods failing_days"),
    (76, (i16, 8), "market_stock"),
    (92, (i16, 4), "demand"),
    (106, u8, "fetching"),
    (76, (i16, 16), "granary_stock"),
    (104, u8, "water_side"),
    (74, i16, "quay_holder"),
    (108, (i16, 3), "dockers"),
    (114, i16, "boat"),
    (74, i16, "progress"),
    (88, u8, "has_catch"),
    (103, u8, "blessed_days"),
    (107, u8, "cursed_days"),
    (101, (u8, 2), "shows"),
)

STORAGE = layout(32, (8, u8, "in_use emptying"), (10, (u8, 16), "orders"))

FIGURE = layout(
    128,
    (8, i16, "next_on_tile"),
    (10, u8, "kind cargo"),
    (14, u8, "status"),
    (16, u8, "activity_before_fight direction last_direction fighting_direction x y previous_x previous_y"),
    (25, u8, "wounds"),
    (26, i16, "cell"),
    (28, u8, "destination_x destination_y"),
    (32, u8, "origin_x origin_y"),
    (38, i16, "wait"),
    (40, u8, "activity progress"),
    (42, i16, "route path_step path_length"),
    (50, i16, "roam_limit roam_clock"),
    (54, u8, "roam_phase wander_count"),
    (56, i8, "turn_sense reaim_in"),
    (58, i16, "fine_x fine_y fine_goal_x fine_goal_y"),
    (74, i16, "home new_house target formation"),
    (82, u8, "place off_duty people hidden"),
    (88, i16, "leader"),
    (90, u8, "melee_timer missile_timer"),
    (94, u8, "city bought"),
    (99, u8, "loads"),
    (104, u8, "sought"),
    (110, u8, "search_timer"),
    (112, i16, "hunted hunter"),
    (121, u8, "opponents"),
    (122, i16, "first_opponent second_opponent opponent"),
)

FORMATION = layout(
    128,
    (0, u8, "in_use"),
    (3, u8, "at_fort"),
    (4, i16, "kind fort"),
    (8, (i16, 16), "members"),
    (40, u8, "men full_strength"),
    (42, i16, "layout morale"),
    (46, u8, "leader_x leader_y standard_x standard_y base_x base_y destination_x destination_y"),
    (54, i16, "target standard"),
    (58, u8, "is_legion"),
    (60, i16, "target_class"),
    (64, i16, "trained"),
    (70, i16, "updates melee_memory advance_timer regroup_timer halt_timer place_in_army standing_still"),
    (84, i16, "shooting_memory under_fire_memory shooter layout_before_mop_up curse_timer"),
    (94, u8, "shaken imperial_service away is_herd nation facing"),
    (103, u8, "entry_direction months_in_field broken army regrowth_timer"),
)

ARMIES = layout(
    900,
    (0, (i32, 25), "leading_formation x y layout destination_x destination_y target bands ignores_legions"),
)

WARNING = layout(
    32, (0, u8, "in_use announced path years_ahead"), (16, i32, "months_to_go"), (20, u8, "invasion")
)

LABOUR_ROW = layout(20, (0, i32, "needed given access buildings priority"))

CITY = layout(
    2 * CITY_BLOCK_START,
    (8, i32, "tax_rate treasury sentiment health_target health hospital_workers"),
    (36, i32, "population"),
    (9668, (i16, 100), "census"),
    (9968, i32, "emigrants_due immigrants_due"),
    (10004, i32, "ageing_due last_birth_house last_death_house"),
    (10036, i32, "immigration_hold emigration_hold"),
    (10066, i16, "last_warehouse"),
    (10104, u8, "entry_x entry_y"),
    (10108, u8, "exit_x exit_y"),
    (10154, (i16, 16), "warehouse_loads trading keep mothballed"),
    (10364, i32, "food_kinds_available food_kinds_eaten"),
    (10644, (i32, 16), "stockpiled"),
    (10724, i32, "workforce"),
    (10728, (LABOUR_ROW, 10), "labour"),
    (10928, i32, "employed unemployed unemployment"),
    (10948, i32, "wage rome_wage"),
    (10960, i32, "wages"),
    (10968, i32, "last_wages"),
    (11000, i32, "plebeian_taxes patrician_taxes"),
    (11020, i32, "last_taxes"),
    (11040, i32, "exports last_exports imports last_imports interest last_interest"),
    (11068, i32, "last_sundries sundries last_construction construction last_salary"),
    (11096, i32, "salary_rank salary"),
    (11128, i32, "opening_treasury"),
    (16768, i32, "caravan_turn caravan_fallback_turn culture prosperity peace favor"),
    (16808, i32, "reviewed_treasury"),
    (16832, i32, "petty_crimes riots"),
    (16980, (i8, 5), "god_target god_mood god_wrath blessing_given curse_given"),
    (17020, (i32, 5), "months_since_festival"),
    (17100, i32, "rank savings"),
    (17116, i32, "last_donations donations"),
    (17160, i16, "sea_blocked_days land_blocked_days"),
    (17176, i32, "import_turn export_turn debt_stage months_in_debt"),
    (17236, i32, "has_won months_governing_on months_chosen wage_total"),
    (17256, i32, "last_tribute tribute_unpaid unpaid_tribute_years"),
    (17276, i32, "festival_size festival_months festival_god"),
    (17324, i32, "first_cooldown second_cooldown"),
    (17348, i32, "grievance"),
    (17376, i32, "months_since_gift recent_gifts"),
    (17432, i32, "native_attack_days"),
    (17440, i32, "mission_worked chief_hut_x chief_hut_y"),
    (17480, i32, "plague_pending"),
    (17488, i32, "neptune_blessing mars_kills"),
    (17504, i32, "food_eaten"),
    (17608, i32, "caesar_siege_days caesar_warnings caesar_countdown"),
    (17624, i32, "buildings_battered quiet_years"),
    (17632, u8, "threatened_city distant_enemy distant_romans months_to_battle months_to_march_home"),
    (17637, u8, "months_to_march_out months_to_retake arches_earned battles_called battles_won"),
    (17642, u8, "enemy_months_marched roman_months_marched"),
    (17648, u8, "arches_built"),
    (17652, i32, "trade_centre"),
    (17675, u8, "tents_count_next"),
    (17676, i32, "caesar_invasions caesar_army caesar_soldiers_gone"),
    (17692, i32, "highest_population"),
    (17704, i32, "prosperity_cap"),
    start=CITY_BLOCK_START,
)

SCENARIO = layout(
    1720,
    (0, i16, "start_year"),
    (4, i16, "empire"),
    (14, (i16, 20), "request_year request_resource request_amount request_years_allowed"),
    (174, (i16, 20), "invasion_year invasion_kind invasion_men invasion_point invasion_target"),
    (376, i32, "funds"),
    (380, i16, "enemy"),
    (388, i32, "width height origin padding"),
    (404, "S64", "subtitle"),
    (468, "S522", "briefing"),
    (1012, i16, "open_play rank"),
    (1016, (i16, 4), "herd_x herd_y"),
    (1032, (i16, 20), "demand_year"),
    (1072, (u8, 20), "demand_month demand_resource demand_route demand_rises"),
    (1152, (i16, 20), "price_year"),
    (1192, (u8, 20), "price_month price_resource price_amount price_rises"),
    (1272, i32, "revolt_on revolt_year emperor_change_on emperor_change_year"),
    (1288, (i32, 7), "random_events"),
    (1316, (i16, 8), "fishing_x fishing_y"),
    (1348, (u8, 20), "request_favor invasion_month request_month request_state request_announced"),
    (1448, (u8, 20), "request_months_left"),
    (1468, i32, "rome_supplies_wheat"),
    (1472, (i16, 50), "permits"),
    (1572, (i32, 4), "rating_goals"),
    (1588, (u8, 4), "rating_goals_on"),
    (1592, i32, "time_limit_on time_limit survival_on survival_time earthquake_severity earthquake_year"),
    (1616, i32, "population_goal_on population_goal"),
    (1624, i16, "earthquake_x earthquake_y entry_x entry_y exit_x exit_y"),
    (1636, (i16, 8), "invasion_x invasion_y"),
    (1668, i16, "river_entry_x river_entry_y river_exit_x river_exit_y"),
    (1676, i32, "rescue_loan"),
    (1680, (i32, 3), "milestone_years"),
    (1692, i32, "hut_picture meeting_picture field_picture"),
    (1704, u8, "climate"),
    (1708, i32, "has_expanded expansion_year"),
    (1716, u8, "roman_march enemy_march"),
)

EMPIRE_CITY = layout(
    66,
    (0, u8, "in_use"),
    (2, u8, "partner name route is_open"),
    (6, (u8, 16), "buys sells"),
    (38, i16, "cost"),
    (42, i16, "countdown"),
    (48, u8, "by_sea"),
    (50, (i16, 3), "traders"),
)

EMPIRE_OBJECT = layout(
    64,
    (0, u8, "kind in_use"),
    (24, u8, "partner name route is_open"),
    (28, i16, "cost"),
    (30, (u8, 10), "sells"),
    (42, (u8, 8), "buys"),
    (50, u8, "path years_ahead"),
    (52, (u16, 3), "quota_masks"),
)

CLOCK = layout(20, (0, i32, "tick day month year days_played"))
DATE = layout(8, (0, i32, "year month"))
REVOLT = layout(16, (0, i32, "year month end_month phase"))
EARTHQUAKE = layout(
    60, (0, i32, "year month phase steps_done steps ticks_a_step ticks_waited"), (28, (i32, (4, 2)), "tips")
)
PRICE = layout(8, (0, i32, "import_price export_price"))
GOVERNOR = layout(70, (34, "S32", "name"))
CAMPAIGN = layout(12, (0, i32, "starting_favor starting_savings rank"))

BYTE_GRID = (u8, (GRID_SIDE, GRID_SIDE))
WORD_GRID = (u16, (GRID_SIDE, GRID_SIDE))


class Chunk(NamedTuple):
    name: str  # empty if nothing in it matters to the rules
    item: Any
    packed: bool = False


def unused(size: int, packed: bool = False) -> Chunk:
    return Chunk("", (u8, size), packed)


SAVE_CHUNKS = [
    Chunk("mission", i32),
    Chunk("version", i32),
    Chunk("pictures", WORD_GRID, True),
    Chunk("footprints", BYTE_GRID, True),
    Chunk("building_grid", WORD_GRID, True),
    Chunk("terrain", WORD_GRID, True),
    unused(26244, True),
    Chunk("figure_grid", WORD_GRID, True),
    Chunk("flag_grid", BYTE_GRID, True),
    Chunk("bridges", BYTE_GRID, True),
    Chunk("tile_bytes", BYTE_GRID),
    Chunk("desirability", (i8, (GRID_SIDE, GRID_SIDE)), True),
    Chunk("elevation", BYTE_GRID, True),
    Chunk("blows", BYTE_GRID, True),
    unused(26244, True),
    unused(26244, True),
    Chunk("figures", (FIGURE, 1000), True),
    Chunk("route_owners", (i16, 600), True),
    Chunk("routes", (u8, (600, 500)), True),
    Chunk("formations", (FORMATION, 50), True),
    unused(12),
    Chunk("city", CITY, True),
    Chunk("governor", GOVERNOR),
    Chunk("buildings", (BUILDING, 2000), True),
    unused(4),
    Chunk("clock", CLOCK),
    unused(164),
    Chunk("emperor_change", DATE),
    unused(12),
    Chunk("empire_cities", (EMPIRE_CITY, 41), True),
    unused(128),
    Chunk("prices", (PRICE, 16)),
    unused(144),
    Chunk("scenario", SCENARIO),
    Chunk("last_year", i32),
    Chunk("earthquake", EARTHQUAKE),
    Chunk("emperor_change_phase", i32),
    unused(16000, True),
    unused(194),
    Chunk("campaign", CAMPAIGN),
    Chunk("warnings", (WARNING, 101), True),
    Chunk("is_custom", i32),
    unused(13768),
    unused(1000, True),
    unused(1000, True),
    unused(4000, True),
    unused(68),
    Chunk("storage", (STORAGE, 200)),
    unused(60),
    Chunk("revolt", REVOLT),
    Chunk("quotas", (i32, (20, 16)), True),
    Chunk("traded", (i32, (20, 16)), True),
    unused(64),
    Chunk("armies", ARMIES),
    Chunk("signposts", (i32, (2, 2))),
    unused(10),
    Chunk("title", "S65"),
    unused(44),
]  # up to 284 bytes of padding follow

MAP_CHUNKS = [
    Chunk("pictures", WORD_GRID),
    Chunk("footprints", BYTE_GRID),
    Chunk("terrain", WORD_GRID),
    Chunk("flag_grid", BYTE_GRID),
    Chunk("tile_bytes", BYTE_GRID),
    Chunk("elevation", BYTE_GRID),
    unused(16),
    Chunk("scenario", SCENARIO),
    unused(4),
]
