"""Govern in words: python agents/text_agent.py. Replace `ask` with a call to a language model."""

import gymnasium

from c3gym.envs.text import TextInterface


def ask(report):
    """Show the report and read a command from standard input. Once that ends, wait."""
    try:
        return input(f"\n{report}\n> ")
    except EOFError:
        return "wait 1000"


if __name__ == "__main__":
    env = TextInterface(gymnasium.make("c3gym:C3Gym/Governor-v0", scenario="village"))
    report, info = env.reset(seed=0)
    terminated = False
    while not terminated:
        report, reward, terminated, truncated, info = env.step(ask(report))
    print(f"\nscore {info['score']:.2f}")
