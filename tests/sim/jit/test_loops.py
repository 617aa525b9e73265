"""Generator rules, which are expanded into the loops that use them."""

from collections.abc import Iterator

import pytest

from c3gym.sim.jit import rule


@rule
def pairs(side: int) -> Iterator[int]:
    for tens in range(side):
        for ones in range(side):
            if ones != tens:
                yield 10 * tens + ones


@rule
def even_sum_below(side: int, limit: int) -> int:
    total = 0
    for number in pairs(side):
        if number % 2:
            continue
        if number == limit:
            break
        total += number
    return total


@rule
def returning(count: int) -> Iterator[int]:
    if count < 0:
        return
    for number in range(count):
        yield number


@rule
def yielding_twice(count: int) -> Iterator[int]:
    for number in range(count):
        if number % 2:
            yield number
        else:
            yield -number


@rule
def use_returning() -> None:
    for _ in returning(3):
        pass


@rule
def use_yielding_twice() -> None:
    for _ in yielding_twice(3):
        pass


def test_continue_takes_the_next_item_and_break_leaves_all_loops():
    assert even_sum_below(3, 99) == 2 + 10 + 12 + 20
    assert even_sum_below(3, 12) == 2 + 10


@pytest.mark.parametrize(("user", "cause"), [(use_returning, "`return`"), (use_yielding_twice, "yield once")])
def test_a_generator_that_cannot_be_expanded_is_refused(user, cause):
    with pytest.raises(TypeError, match=cause):
        user()
