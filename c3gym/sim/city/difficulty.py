"""What the difficulty changes, in tables indexed by `Difficulty`, and the baselines that it leaves alone."""

from c3gym.data.records import constant

MONEY_PERCENT = constant([300, 200, 150, 100, 75])  # starting funds, the rescue loan and tax multipliers
ENEMY_PERCENT = constant([40, 60, 80, 100, 120])
STARTING_FAVOR = constant([70, 60, 50, 50, 40])
BASE_SENTIMENT = constant([80, 70, 60, 50, 40])

CONTENT = 60  # the sentiment of a city without residents
FAIR_HEALTH = 50
NEUTRAL_MOOD = 50  # of a god
