"""Labels and restyled pieces on an elarel board."""

import pytest
from PIL import ImageChops

from game.elarel.files.map_files import read_map
from systems.elarel.rendering.art.tilesets import TILESETS, picture
from systems.elarel.rendering.scene import scene_of
from tests.boards import write_mod

MOD = """game: elarel
components:
  Count: {fields: {n: %d}}
pieces:
  counter: {layer: board, glyph: ":", look: {label: n}, components: [Count]}
looks:
  player: {colour: red}
"""


def sprites(folder, n):
    folder.mkdir()
    (folder / "level.txt").write_text("O O O O O\nO @ : H O\nO O O O O\n")
    return scene_of(*read_map(folder / "level.txt", [write_mod(folder, MOD % n)])).all_sprites()


@pytest.mark.parametrize("tileset", TILESETS.values(), ids=TILESETS)
def test_a_label_shows_its_field_in_every_tileset(tmp_path, tileset):
    labels = [s for n in (1, 8) for s in sprites(tmp_path / str(n), n) if s.art.sprite == "label"]
    assert [(each.x, each.art.look.text) for each in labels] == [(2, "1"), (2, "8")]
    one, eight = (picture(tileset, each.art, 48).convert("RGB") for each in labels)
    assert ImageChops.difference(one, eight).getbbox()


def test_looks_recolour_a_stock_piece_and_no_other(tmp_path):
    looks = {each.art.sprite: each.art.look for each in sprites(tmp_path / "a", 1)}
    assert (looks["player"].colour, looks["wall"]) == ((255, 0, 0), None)
