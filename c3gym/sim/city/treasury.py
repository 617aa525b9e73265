"""Payments that many rules make, and the ledger's totals."""

from c3gym.sim.jit import rule
from c3gym.sim.state.city import CityState
from c3gym.sim.state.government import Ledger

DEBT_LIMIT = -5000


@rule
def can_spend(c: CityState) -> bool:
    """Whether the city may still build, hold festivals and pay its governor."""
    return c.finance.treasury > DEBT_LIMIT


@rule
def pay_construction(c: CityState, denarii: int) -> None:
    c.finance.treasury -= denarii
    c.finance.this_year.construction += denarii


@rule
def pay_sundries(c: CityState, denarii: int) -> None:
    c.finance.treasury -= denarii
    c.finance.this_year.sundries += denarii


@rule
def pay_interest(c: CityState, denarii: int) -> None:
    c.finance.treasury -= denarii
    c.finance.this_year.interest += denarii


@rule
def receive_taxes(c: CityState, denarii: int) -> None:
    c.finance.treasury += denarii
    c.finance.this_year.taxes += denarii


@rule
def receive_donation(c: CityState, denarii: int) -> None:
    c.finance.treasury += denarii
    c.finance.this_year.donations += denarii


@rule
def donate(c: CityState, denarii: int) -> None:
    """Give the city part of the governor's savings."""
    c.emperor.savings -= denarii
    receive_donation(c, denarii)


@rule
def income(ledger: Ledger) -> int:
    return ledger.taxes + ledger.exports + ledger.donations


@rule
def expenses(ledger: Ledger) -> int:
    """All but the tribute."""
    upkeep = ledger.wages + ledger.interest + ledger.salary
    return upkeep + ledger.imports + ledger.construction + ledger.sundries
