"""A city's standing, of which an episode's score is the mean."""

from c3gym.envs.episode import Episode, Reward, Terms
from c3gym.sim.jit import rule
from c3gym.sim.state.city import CityState


@rule
def population_factor(c: CityState, terms: Terms) -> float:
    """A hamlet can buy a culture of 100, so the ratings count only as far as the city has grown."""
    return min(1.0, c.people.population / terms.target_population)


@rule
def measure_standing(c: CityState, e: Episode) -> None:
    """The weighted geometric mean of the ratings, each at least 1, times the population factor."""
    ratings, weights = c.ratings, e.terms.weights
    packed = 1 << 28 | ratings.prosperity << 21 | ratings.culture << 14 | ratings.favor << 7 | ratings.peace
    if packed != e.merit_ratings:  # powers are slow, and ratings seldom change
        e.merit_ratings = packed
        e.merit = (
            max(1, ratings.prosperity) ** weights.prosperity
            * max(1, ratings.culture) ** weights.culture
            * max(1, ratings.favor) ** weights.favor
            * max(1, ratings.peace) ** weights.peace
        )
    e.standing = 0.0 if e.defeated else e.merit * population_factor(c, e.terms)


@rule
def score_day(c: CityState, e: Episode) -> None:
    """Count a day, so that the score does not depend on the length of a step."""
    measure_standing(c, e)
    e.days += 1
    e.score += e.standing / e.terms.horizon


@rule
def collect_reward(e: Episode) -> float:
    """What has been earned since the last call."""
    earned = e.score if e.terms.reward == Reward.LEVEL else e.standing
    reward = earned - e.paid
    e.paid = earned
    return reward
