"""The figures along the top of a picture, the news at its foot, and an overlay's key."""

from c3gym.render.lettering import ALARM, BOARD, FAINT, GILT, INK, label, lettered, pygame
from c3gym.render.overlays import OVERLAYS
from c3gym.reports.events import events
from c3gym.reports.reading import date_of
from c3gym.sim.state.chronicle import LOG_LENGTH
from c3gym.sim.state.city import CityState
from c3gym.sim.state.limits import DAYS_A_MONTH

RATING_COLOURS = {"culture": "#6FA8F0", "prosperity": GILT, "peace": "#7CCB7C", "favor": "#C890E8"}
NEWS_LINES = 3
NEWS_DAYS = 4 * DAYS_A_MONTH  # for how long an event is shown


def type_size(surface: pygame.Surface) -> int:
    return max(7, min(surface.width // 56, 15))


def bar_height(surface: pygame.Surface) -> int:
    return 3 * type_size(surface) + 2


def draw_figures(surface: pygame.Surface, c: CityState, score: float | None) -> None:
    size, height = type_size(surface), bar_height(surface)
    surface.fill(BOARD, (0, 0, surface.width, height))
    surface.fill("#8A6C34", (0, height, surface.width, 1))
    treasury = int(c.finance.treasury)
    cells = [
        ("date", date_of(c, c.clock.days).month_and_year, INK),
        ("treasury", f"{treasury:,}", ALARM if treasury < 0 else INK),
        ("population", f"{c.people.population:,}", INK),
        *((name, str(getattr(c.ratings, name)), colour) for name, colour in RATING_COLOURS.items()),
        *([] if score is None else [("score", f"{score:.1f}", INK)]),
    ]
    pitch = (surface.width - 4 * size) // len(cells)
    for index, (name, value, colour) in enumerate(cells):
        x = size + pitch * index + (3 * size if index else 0)
        surface.blit(lettered(name.upper(), size * 3 // 4, FAINT), (x, size // 4))
        surface.blit(lettered(value, size + 2, colour), (x, size + 1))
        if name in RATING_COLOURS:
            gauge = pygame.Rect(x + 2 * size + 7, 2 * size - 1, max(pitch - 3 * size - 7, 0), size // 3 + 1)
            surface.fill("#463E36", gauge)
            surface.fill(colour, (*gauge.topleft, gauge.width * int(value) // 100, gauge.height))


def draw_news(surface: pygame.Surface, c: CityState, action: str | None) -> None:
    size, chronicle = type_size(surface), c.chronicle
    lines = [
        label(f"{event.date.month_and_year}: {event.text}", size)
        for event in events(c, int(chronicle.events_logged) - NEWS_LINES)
        if c.clock.days - chronicle.events[event.number % LOG_LENGTH].day < NEWS_DAYS
    ]
    if action:
        lines.append(label(action, size, GILT))
    bottom = surface.height - size // 3
    for line in reversed(lines):
        bottom -= line.height + 2
        surface.blit(line, (size // 2, bottom))


def draw_key(surface: pygame.Surface, name: str) -> None:
    overlay, size = OVERLAYS[name], type_size(surface)
    box = pygame.Rect(surface.width - 16 * size, bar_height(surface) + size // 2, 15 * size, 4 * size + 4)
    pygame.draw.rect(surface, BOARD, box, border_radius=size // 3)
    box.inflate_ip(-size, -4)
    surface.blit(lettered(name.capitalize(), size, GILT), box)
    for x, colour in enumerate(ramp := overlay.ramp().tolist()):
        left = box.left + x * box.width // len(ramp)
        surface.fill(f"#{colour:06x}", (left, box.top + 3 * size // 2, box.width // len(ramp) + 1, size))
    low, high = (lettered(text, size - 2, FAINT) for text in (overlay.low, overlay.high))
    surface.blit(low, low.get_rect(bottomleft=box.bottomleft))
    surface.blit(high, high.get_rect(bottomright=box.bottomright))
