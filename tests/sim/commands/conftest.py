import pytest

from c3gym.city import City
from tests.field import Field


class Province(City):
    """A rich city on empty land, with a way to change the terrain."""

    def __init__(self, side):
        field = Field(side)
        field.c.finance.treasury = 100_000
        super().__init__(field.c)
        self.paint, self.tile = field.cover, field.tile

    def where(self, layer):
        return {(int(x), int(y)) for y, x in zip(*self.land()[layer].nonzero(), strict=True)}

    def record(self, x, y):
        return self.state.buildings[self.state.land.building[self.tile(x, y)]]

    def refuses(self, why, command, *arguments, **options):
        before = self.digest()
        with pytest.raises(ValueError, match=why):
            command(*arguments, **options)
        assert self.digest() == before


@pytest.fixture
def city():
    return Province(40)


@pytest.fixture
def wide_city():
    return Province(60)
