import numpy as np
from PIL import Image

from systems.rendering.picture_cache import picture_cache


def test_the_longest_unused_give_way_by_bytes_and_not_by_count():
    painted = []

    @picture_cache(megabytes=1)
    def paint(name, side):
        painted.append(name)
        return Image.new("RGBA", (side, side)), np.zeros((side, side), np.float32)

    for name in "abacab":
        paint(name, 240)
    assert painted == ["a", "b", "c", "b"]
    assert paint("huge", 900) is paint("huge", 900)
    for _ in range(2):
        small = [paint(number, 10) for number in range(1000)]
    assert (len(small), len(painted)) == (1000, 1005)
