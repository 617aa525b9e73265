from c3gym.data.houses import Level
from c3gym.sim.city.ageing import age_population


def test_worked_example(town):
    houses = [town.house(Level.MEDIUM_INSULA, 10) for _ in range(100)]
    town.set_census({4: 300, 24: 400, 44: 200, 64: 100})
    town.c.mood.health = 55
    age_population(town.c)
    people = town.c.people
    assert (people.died, people.born, people.population) == (29, 67, 1038)
    assert sum(house.residents for house in houses) == people.census.sum() == 1038
    assert (people.census[0], people.census[25]) == (67, 400)


def test_births_without_room_do_not_happen(town):
    roomy = [town.house(Level.MEDIUM_INSULA, 19 if i < 3 else 20) for i in range(10)][:3]
    roomy[0].entry_distance = 0
    town.set_census({24: 197})
    age_population(town.c)
    assert town.c.people.born == 2
    assert [house.residents for house in roomy] == [19, 20, 20]


def test_deaths_resume_at_the_next_house(town):
    houses = [town.house(Level.SMALL_CASA, 10) for _ in range(3)]
    for _ in range(2):
        town.set_census({50: 13})  # 8% of them is one
        age_population(town.c)
    assert [house.residents for house in houses] == [9, 9, 10]


def test_centenarians_die(town):
    house = town.house(Level.SMALL_CASA, 3)
    town.set_census({60: 1, 99: 2})
    age_population(town.c)
    assert house.residents == town.c.people.population == 1
