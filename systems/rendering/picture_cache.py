"""A cache of pictures that is bounded by their bytes, since their sizes follow the window's."""

from collections.abc import Callable, Hashable
from functools import wraps
from typing import Any, TypeVar, cast

from PIL import Image

F = TypeVar("F", bound=Callable[..., Any])


def _bytes_in(value: Any) -> int:
    if isinstance(value, tuple):
        return sum(map(_bytes_in, value))
    if isinstance(value, Image.Image):
        return value.width * value.height * (1 if value.mode == "L" else 4)
    return int(value.nbytes)


def picture_cache(megabytes: float) -> Callable[[F], F]:
    """Like lru_cache, for a function that gives images or arrays. The newest stays, however large."""

    def decorate(paint: F) -> F:
        kept: dict[Hashable, Any] = {}  # the longest unused first
        total = 0

        @wraps(paint)
        def find(*arguments: Hashable) -> Any:
            nonlocal total
            if arguments in kept:
                value = kept.pop(arguments)
            else:
                value = paint(*arguments)
                total += _bytes_in(value)
                while kept and total > megabytes * 1e6:
                    total -= _bytes_in(kept.pop(next(iter(kept))))
            kept[arguments] = value
            return value

        return cast(F, find)

    return decorate
