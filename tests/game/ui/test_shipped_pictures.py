"""The pictures that ship for the cards: that none is stale or missing, and that cards show them at once."""

import pytest
from PIL import Image

from game.chromentum.screens.card_pictures import LEVEL_CARDS, card_size
from game.chromentum.screens.thumbnails import Thumbnails
from game.elarel.card_pictures import MAP_CARDS
from game.elarel.screens.menu import ElarelMenu
from game.storage.paths import SHIPPED_LEVELS
from game.ui import shipped_pictures
from game.ui.shipped_pictures import ROOT, ShippedPictures
from scripts.card_pictures import CardSet, card_sets

RED = 255, 0, 0


def test_every_shipped_card_has_its_picture_and_no_other_is_shipped():
    for cards in card_sets():
        assert cards.levels
        assert (cards.missing(), cards.unused()) == ([], set()), "run: python -m scripts.card_pictures"


@pytest.mark.parametrize("pattern", [*LEVEL_CARDS.art, *MAP_CARDS.art])
def test_each_source_of_the_look_is_there(pattern):
    assert any(ROOT.glob(pattern))


@pytest.fixture
def project(tmp_path, monkeypatch):
    """Gives the cards of a small project, as a new process would see them."""
    for name, place in (("ROOT", ""), ("SHIPPED_LEVELS", "levels"), ("SHIPPED_MODS", "mods")):
        monkeypatch.setattr(shipped_pictures, name, tmp_path / place)
    files = {
        "levels/a.yaml": "a",
        "levels/b.yaml": "mods: [m]",
        "levels/c.txt": "c",
        "levels/c.yaml": "notes",
    }
    for name, text in (files | {"art.py": "art", "mods/m/mod.yaml": "m"}).items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text)

    def cards(colour=RED):
        shipped_pictures._mods_digest.cache_clear()
        levels = [tmp_path / name for name in list(files)[:3]]
        pictures = ShippedPictures(tmp_path / "cards", ["*.py"])
        return CardSet(pictures, levels, lambda _: Image.new("RGB", (16, 16), colour))

    cards().refresh()
    return cards


@pytest.mark.parametrize(
    ("changed", "stale"),
    [("levels/a.yaml", "a"), ("mods/m/mod.yaml", "b"), ("levels/c.yaml", "c"), ("art.py", "abc")],
)
def test_a_change_hides_just_the_pictures_that_it_touches_until_they_are_drawn(
    project, tmp_path, changed, stale
):
    (tmp_path / changed).write_text("changed")
    cards = project()
    assert "".join(level.stem for level in cards.levels if not cards.pictures.load(level)) == stale
    assert "".join(level.stem for level in cards.refresh()) == stale
    assert all(map(cards.pictures.load, cards.levels)) and not cards.unused()


@pytest.mark.parametrize(("colour", "drawn"), [(RED, 0), ((0, 0, 255), 3)])
def test_the_same_look_is_believed_only_if_a_sample_agrees(project, tmp_path, colour, drawn):
    (tmp_path / "art.py").write_text("changed")
    assert len(project(colour).refresh(same_look=True)) == drawn
    assert not project().missing()


def test_a_users_copy_and_a_damaged_file_have_no_picture(project, tmp_path):
    cards = project()
    (tmp_path / "copy.yaml").write_text("a")
    cards.pictures.file_for(cards.levels[1]).write_bytes(b"RIFF")
    assert [cards.pictures.load(each) for each in (tmp_path / "copy.yaml", cards.levels[1])] == [None, None]


def ship_red(pictures, levels, folder, monkeypatch):
    monkeypatch.setattr(pictures, "folder", folder)
    CardSet(pictures, levels, lambda _: Image.new("RGB", (50, 20), RED)).refresh()


def test_a_shipped_picture_needs_no_worker_until_it_is_shown_much_larger(player, tmp_path, monkeypatch):
    level, thumbnails = min((SHIPPED_LEVELS / "tutorial").glob("*.yaml")), player.app.service(Thumbnails)
    ship_red(LEVEL_CARDS, [level], tmp_path, monkeypatch)
    shipped = thumbnails.get(level, (300, 160))
    assert shipped.size == (50, 20) and not thumbnails.busy
    assert thumbnails.get(level, (500, 280)) is shipped
    player.until(lambda: thumbnails.get(level, (500, 280)).size == card_size(288), 120)


def test_elarels_cards_have_their_pictures_in_the_first_frame(player, tmp_path, monkeypatch):
    ship_red(MAP_CARDS, card_sets()[1].levels, tmp_path, monkeypatch)
    menu = ElarelMenu(player.app)
    menu.tab = "Attic"
    player.app.push(menu)
    card = player.find("Attic 4").shown
    scale = player.app.pixels_per_unit
    red, green, _ = player.screenshot().getpixel((card.cx * scale, card.cy * scale))
    assert red > 240 and green < 20
