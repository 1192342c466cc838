"""Where a board is seen from."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Camera:
    """A view of a board, in degrees.

    Yaw 0 has north up the screen, pitch 90 looks straight down, and zoom 1 frames the board.
    """

    yaw: float = 0
    pitch: float = 55
    zoom: float = 1
    x: float = 0
    y: float = 0
