"""Legions."""

from c3gym.governors.scripted.supplies import make
from c3gym.governors.scripted.town import Town, Wishes
from c3gym.sim.state.war import LEGION_MEN, MAX_LEGIONS


def defend(town: Town) -> Wishes:
    yield "defend" if town["invaders"] or town["outlaws"] else "recall legions"
    ready = town["soldiers"] >= town["battle_enemy"] or town["battle_months"] <= 10
    if town["battle_months"] and ready and not town["invaders"]:
        yield "send troops"  # even a defeat costs less favor than sending nobody


def arm(town: Town) -> Wishes:
    """Raise legions once there is word of a war: cavalry at once, then legionaries if they can be armed."""
    threatened = town["invasion_years"] or town["battle_months"] or town["invaders"] or town["caesar_days"]
    if not (threatened or town.built("fort")) or not town.affords(200):
        return
    yield "build barracks"
    has_arms = town.can_build("weapons_workshop")
    if has_arms:
        yield from make(town, "weapons", 5)
    forts = town.built("fort")
    if (
        threatened
        and forts < MAX_LEGIONS
        and town["soldiers"] >= (forts - 1) * LEGION_MEN + 4
        and town.affords(1200)
    ):
        yield "build fort_legionaries" if has_arms and forts else "build fort_mounted"
    if forts >= 2 and not town.built("military_academy") and town.affords(2500, 20):
        yield "build military_academy"
