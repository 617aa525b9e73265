"""What a trained Steward is measured against."""

from c3gym.errors import lookup
from c3gym.governors.scripted import ScriptedGovernor
from c3gym.governors.scripted.governor import STEWARD_ACTIONS
from c3gym.governors.scripted.town import Town, Wishes
from c3gym.governors.scripted.treasury import please_emperor, please_gods


class FixedRates(ScriptedGovernor):
    """A constant tax and wage, with the scripted governor's salary, gifts, requests and festivals.

    The defaults are the best pair on the validation maps of Steward's default scenario.
    """

    def __init__(self, tax: int = 14, wage_lead: int = 5) -> None:
        super().__init__()
        names = f"tax {tax}", f"wage {wage_lead:+}"
        self.rates = [lookup(name, list(STEWARD_ACTIONS), "rate") for name in names]

    def wishes(self, town: Town) -> Wishes:
        yield from self.rates
        yield from please_emperor(town)
        yield from please_gods(town)
