"""Rome's rescue loan, and the emperor's growing impatience with a city in debt."""

from c3gym.sim.arithmetic import percent_of
from c3gym.sim.chronicle import log
from c3gym.sim.city.difficulty import MONEY_PERCENT
from c3gym.sim.city.favor import change_favor
from c3gym.sim.city.treasury import can_spend, pay_interest, receive_donation
from c3gym.sim.jit import rule
from c3gym.sim.state.chronicle import News
from c3gym.sim.state.city import CityState
from c3gym.sim.state.limits import MONTHS_A_YEAR

UNTROUBLED, RESCUED, WARNED, REBUKED, DISGRACED = range(5)  # the stages of debt, which never go back

LOAN_PROSPERITY = -3
WARNED_FAVOR = -5
REBUKED_FAVOR = -10
DISGRACED_FAVOR_CAP = 10
INSTALMENTS = 10


@rule
def _loan(c: CityState) -> int:
    return percent_of(MONEY_PERCENT[c.scenario.difficulty], c.scenario.rescue_loan)


@rule
def _lend(c: CityState) -> None:
    receive_donation(c, _loan(c))
    c.ratings.prosperity = max(0, c.ratings.prosperity + LOAN_PROSPERITY)
    log(c, News.RESCUE_LOAN, 0, _loan(c), 0)


@rule
def _next_stage(c: CityState) -> None:
    stage = c.finance.debt_stage + 1
    c.finance.debt_stage = stage
    c.finance.months_in_debt = 0
    log(c, News.DEBT_WARNING, stage, 0, 0)
    if stage == WARNED:
        change_favor(c, WARNED_FAVOR)
    elif not c.war.imperial_soldiers:
        if stage == REBUKED:
            change_favor(c, REBUKED_FAVOR)
        else:
            c.ratings.favor = min(c.ratings.favor, DISGRACED_FAVOR_CAP)


@rule
def check_debt(c: CityState) -> None:
    finance = c.finance
    if finance.treasury >= 0:
        finance.months_in_debt = 0
    elif finance.debt_stage == UNTROUBLED:
        if not (c.rules.late_loans and can_spend(c)):
            finance.debt_stage = RESCUED
            _lend(c)
    elif c.rules.late_loans and not can_spend(c) and not finance.second_loan_taken:
        finance.second_loan_taken = True
        finance.loan_owed = _loan(c)
        _lend(c)
    elif finance.debt_stage == RESCUED:
        _next_stage(c)
    elif finance.debt_stage < DISGRACED and c.clock.day == 0:
        finance.months_in_debt = max(0, finance.months_in_debt) + 1
        if finance.months_in_debt >= MONTHS_A_YEAR:
            _next_stage(c)


@rule
def repay_loan(c: CityState) -> None:
    """Pay a year's instalment of the second loan. The ledger shows it with the interest."""
    instalment = min(c.finance.loan_owed, (_loan(c) + INSTALMENTS - 1) // INSTALMENTS)
    c.finance.loan_owed -= instalment
    pay_interest(c, instalment)
