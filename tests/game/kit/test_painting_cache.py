"""A kept painting is the one that would be painted now, or it is not used."""

import os
from dataclasses import replace

import numpy as np
import pytest

from game.kit import painting_cache
from game.kit.painting_cache import cached_painting
from game.kit.themes import all_themes, find_theme
from game.storage.paths import cache_folder
from systems.chromentum.rendering.kept_landscape import kept_chart, kept_things
from systems.chromentum.rendering.landscape import Landscape
from systems.chromentum.rendering.mesh import NOTHING
from systems.chromentum.rendering.stage import StandingProp
from systems.rendering.paintings import Paintings


def files():
    return sorted((cache_folder() / "paintings").iterdir())


def test_each_key_is_painted_once():
    found = [cached_painting(key, lambda each=each: each) for key, each in ((1, b"a"), (2, b"b"), (1, b"c"))]
    assert found == [b"a", b"b", b"a"]


@pytest.mark.parametrize("damage", [lambda _: b"", lambda old: old[:-1], lambda old: old[:-1] + b"?"])
def test_a_damaged_painting_is_painted_again(damage):
    cached_painting("sky", lambda: b"old")
    (path,) = files()
    path.write_bytes(damage(path.read_bytes()))
    assert cached_painting("sky", lambda: b"new") == cached_painting("sky", lambda: b"third") == b"new"


def test_changed_code_paints_again(tmp_path, monkeypatch):
    (source := tmp_path / "game" / "rendering" / "art" / "sky.py").parent.mkdir(parents=True)
    monkeypatch.setattr("systems.__file__", str(tmp_path / "__init__.py"))
    monkeypatch.setattr(painting_cache, "_edition", painting_cache._edition.__wrapped__)
    for text in (b"old", b"new"):
        source.write_bytes(text)
        assert cached_painting("sky", source.read_bytes) == text


def test_a_cache_that_cannot_be_written_is_done_without():
    cache_folder().write_text("a file where the folder should be")
    assert cached_painting("sky", lambda: b"painted") == b"painted"


def test_the_longest_unused_gives_way(monkeypatch):
    monkeypatch.setattr(painting_cache, "MOST_BYTES", 250)
    for key in "ab":
        cached_painting(key, lambda: bytes(100))
    for path in files():
        os.utime(path, (1, 1))
    for key in "ac":
        cached_painting(key, lambda: bytes(100))
    assert [cached_painting(key, bytes) for key in "acb"] == [bytes(100), bytes(100), b""]


def test_a_kept_landscape_is_the_one_that_is_worked_out():
    paintings = Paintings()
    paintings.fetch = cached_painting
    glacier, boat = find_theme("glacier"), StandingProp(NOTHING, None, NOTHING, -2, 1, 1, "water", False)
    plans = [(theme, 3, 3) for theme in all_themes().values()]
    plans += [(glacier, 4, 3), (glacier, 3, 3, [boat]), (replace(glacier, scenery=()), 3, 3)]
    for plan in plans:
        kept_things(Landscape(*plan), (0.1, 0.2, 0, 0), paintings)
        land, patch = Landscape(*plan), (0.3, 0.7, 0, 0)
        assert kept_chart(land, paintings) == land.chart().astype(np.float32).tobytes()
        for kept, fresh in zip(kept_things(land, patch, paintings), land.things(patch), strict=True):
            assert kept.faces.tobytes() == fresh.faces.tobytes()
            assert replace(kept, faces=None) == replace(fresh, faces=None)
