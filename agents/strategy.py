"""A strategy of your own. Run it, or rank it: c3gym eval agents.strategy:govern random --scenario village"""

import gymnasium

env = gymnasium.make("c3gym:C3Gym/Governor-v0", scenario="village").unwrapped
NAMES = env.action_names
SERVICES = ["prefecture", "engineers_post", "reservoir", "fountain", "market", "granary", "forum", "theater"]


def govern(obs, info):
    """Do the first thing on the list that is possible."""
    city = env.decode(obs)
    wishes = ["rebuild", "wage +2"]
    wishes += [f"build {kind}" for kind in SERVICES if not city[f"built.{kind}"]]
    if city["without.fountain"] or city["lacking.water"] > 30:
        wishes.append("build fountain")
    if city["religion_coverage"] < 100 and city["spare_workers"] > 0:
        wishes.append("build temple")
    if city["room"] < 20 and city["percent_of_target"] < 100 and city["treasury"] > 500:
        wishes.append("build housing")
    return next(NAMES.index(wish) for wish in [*wishes, "wait"] if info["action_mask"][NAMES.index(wish)])


if __name__ == "__main__":
    obs, info = env.reset(seed=0)
    terminated = False
    while not terminated:
        obs, reward, terminated, truncated, info = env.step(govern(obs, info))
    print(f"{env.city.summary()}\nscore {info['score']:.2f}")
