"""Paintings that are the same each time, which the application may keep from one run to the next."""

from collections.abc import Callable

from arcade.gl import Context

from systems.rendering.gpu import per_context

Painter = Callable[[], bytes]


class Paintings:
    """The source of one context's paintings. Until `fetch` is replaced, each is painted afresh.

    It takes a key, whose `repr` holds all that decides the painting but the code, and what paints it.
    """

    def __init__(self) -> None:
        self.fetch: Callable[[object, Painter], bytes] = lambda key, paint: paint()


@per_context
def paintings_for(ctx: Context) -> Paintings:
    return Paintings()
