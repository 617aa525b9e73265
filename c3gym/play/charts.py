"""The advisors' pictures."""

import math

import numpy as np

from c3gym.render.lettering import BOARD, FAINT, GILT, label, lettered, pygame
from c3gym.reports.listings import PartnerReport

CHART, MAP = (620, 96), (620, 210)
PARCHMENT, COAST, SEA, ROUTE, CLOSED = "#DCC896", "#8A7448", "#6FA6B8", "#A82C24", "#6E6250"


def bars(title: str, values: np.ndarray) -> pygame.Surface:
    chart = pygame.Surface(CHART)
    chart.fill(BOARD)
    values = values[-CHART[0] :]
    most, pitch = max(int(values.max(initial=0)), 1), CHART[0] / max(len(values), 48)
    for index, value in enumerate(values.tolist()):
        height = round((CHART[1] - 20) * value / most)
        chart.fill(
            GILT, (int(index * pitch), CHART[1] - height, max(int(pitch) - 1, math.ceil(pitch / 2)), height)
        )
    chart.blit(lettered(f"{title} (at most {most:,})", 12, FAINT), (4, 0))
    return chart


def empire_map(home: str, partners: dict[str, PartnerReport]) -> pygame.Surface:
    """A diagram: land routes run inland and sea routes across the water. Open ones are solid."""
    chart, (width, height) = pygame.Surface(MAP), MAP
    chart.fill(PARCHMENT)
    for base, below in ((0.54 * height, SEA), (0.84 * height, PARCHMENT)):
        shore = [
            (x, base + 7 * math.sin(x / 47 + base) + 3 * math.sin(x / 13)) for x in range(0, width + 5, 5)
        ]
        pygame.draw.polygon(chart, below, [*shore, (width, height), (0, height)])
        pygame.draw.aalines(chart, COAST, False, shore)
    for x in range(15, width, 23):
        y = 0.36 * height + 0.1 * height * math.sin(x * x)
        if math.sin(x / 55) > -0.2:
            pygame.draw.aalines(chart, COAST, False, [(x - 8, y), (x, y - 9), (x + 8, y)])
    origin = pygame.Vector2(width / 2, 0.48 * height)
    towns = [(home, origin, GILT)]
    for by_sea in (False, True):
        group = {name: partner for name, partner in partners.items() if partner.by_sea == by_sea}
        for index, (name, partner) in enumerate(group.items()):
            y = 0.87 * height if by_sea else (0.12 + 0.13 * (index % 2)) * height
            place = pygame.Vector2(width * (index + 0.5) / len(group), y)
            colour, dashes = ROUTE if partner.is_open else CLOSED, 2 * int(origin.distance_to(place) / 14 + 1)
            for dash in range(0, dashes, 1 if partner.is_open else 2):
                ends = origin.lerp(place, dash / dashes), origin.lerp(place, (dash + 1) / dashes)
                pygame.draw.line(chart, colour, *ends, 3)
            towns.append((name, place, colour))
    for name, place, colour in towns:
        pygame.draw.aacircle(chart, BOARD, place, 7)
        pygame.draw.aacircle(chart, colour, place, 5)
        sign = label(name, 11)
        chart.blit(sign, sign.get_rect(midleft=(place.x + 10, place.y)).clamp(chart.get_rect()))
    return chart
