"""The window of `render_mode="human"`."""

from c3gym.render.lettering import pygame


class Window:
    """One of any number of windows. Once its user has closed it, it shows nothing and delays nothing."""

    def __init__(self, title: str, size: tuple[int, int], fps: int) -> None:
        pygame.display.init()
        self._window = pygame.Window(title, size)
        self._clock, self._fps = pygame.Clock(), fps
        self.is_open = True

    def show(self, picture: pygame.Surface) -> None:
        for event in pygame.event.get():
            if event.type == pygame.WINDOWCLOSE:
                for window in [window for window in _open if window._window is event.window]:
                    window.close()
        if self.is_open:
            _open.add(self)
            self._window.get_surface().blit(picture)
            self._window.flip()
            self._clock.tick(self._fps)

    def close(self) -> None:
        if self.is_open:
            self.is_open = False
            _open.discard(self)
            self._window.destroy()


_open: set[Window] = set()  # all share one queue of events
