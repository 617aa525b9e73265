"""Gives each walker that is due its turn, in id order."""

from c3gym.data.walkers import WALKERS, Side, WalkerType
from c3gym.sim.jit import lowest_bit, rule, unit
from c3gym.sim.state.city import CityState
from c3gym.sim.state.derived import WHEEL_SLOTS
from c3gym.sim.state.walker import Walker
from c3gym.sim.trade.caravans import act_caravan
from c3gym.sim.trade.dockers import act_docker
from c3gym.sim.trade.fishing import act_fishing_boat
from c3gym.sim.trade.ships import act_ship
from c3gym.sim.walkers.buyers import act_buyer
from c3gym.sim.walkers.carters import act_store_carter
from c3gym.sim.walkers.carts import act_cart_pusher
from c3gym.sim.walkers.crowd import put_on_wheel
from c3gym.sim.walkers.migrants import act_migrant
from c3gym.sim.walkers.performers import act_touring_performer, is_touring
from c3gym.sim.walkers.prefects import act_prefect
from c3gym.sim.walkers.roamers import IS_PERFORMER, act_roamer
from c3gym.sim.war.melee import act_in_combat, look_for_fight
from c3gym.sim.war.update import act_fighter


@rule
def _act(c: CityState, w: Walker) -> None:
    kind = w.kind
    if w.fighter.busy:
        act_in_combat(c, w)
    elif kind == WalkerType.PREFECT:
        act_prefect(c, w)
    elif IS_PERFORMER[kind] and is_touring(w):
        act_touring_performer(c, w)
    elif WALKERS[kind].roam_ticks:
        act_roamer(c, w)
    elif kind == WalkerType.CART_PUSHER:
        act_cart_pusher(c, w)
    elif kind == WalkerType.STORE_CARTER:
        act_store_carter(c, w)
    elif kind == WalkerType.MARKET_BUYER:
        act_buyer(c, w)
    elif kind <= WalkerType.HOMELESS:
        act_migrant(c, w)
    elif kind == WalkerType.DOCKER:
        act_docker(c, w)
    elif kind == WalkerType.CARAVAN or kind == WalkerType.NATIVE_TRADER:
        act_caravan(c, w)
    elif kind == WalkerType.TRADE_SHIP:
        act_ship(c, w)
    elif kind == WalkerType.FISHING_BOAT:
        act_fishing_boat(c, w)
    else:
        act_fighter(c, w)


@unit
def move_walkers(c: CityState) -> None:
    """A walker is due again on the next tick unless it sleeps. Long sleepers just go round the wheel."""
    derived, now = c.derived, c.clock.now
    word = now % WHEEL_SLOTS
    while word < derived.wheel_used:
        due = derived.wheel[word]
        while due:
            bit = lowest_bit(due)
            derived.wheel[word] &= ~(1 << bit)
            w = c.walkers[word // WHEEL_SLOTS * 64 + bit]
            if w.kind and w.wake == now:
                derived.acting, w.wake = w.id, now + 1
                stood = w.tile
                _act(c, w)
                if WALKERS[w.kind].side >= Side.ARMED and w.tile != stood:
                    look_for_fight(c, w)
            if w.kind:
                put_on_wheel(c, w)
            due = derived.wheel[word] & -2 << bit  # read again, as a turn may have woken others
        word += WHEEL_SLOTS
    derived.acting = 0
