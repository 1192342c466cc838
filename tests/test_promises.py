"""What a release offers stays offered, and what it stored still opens. These lists may only grow."""

import inspect
from pathlib import Path

import pytest
from typer.main import get_command

import chromentum
from components.chromentum.level import Message, Placement
from components.core.camera import Camera
from components.core.geometry import Direction, Facing, Position
from game.chromentum.catalogue import stock_catalogue
from game.chromentum.dialect import chromentum_dialect
from game.chromentum.files.level import read_level
from game.cli.main import app
from game.elarel.dialect import elarel_dialect
from tests.boards import level_text, write_mod

FORMATS = Path(__file__).parent / "formats" / "1"

SIGNATURES = {
    "replay": "level actions=None * mods=()",
    "solve": "level * after='' time_limit=None memory_limit=None count=False list_optima=0 "
    "write=False threads=None mods=()",
    "analyse": "level * mods=()",
    "check": "paths * mods=()",
    "render": "level output * size=None mods=()",
    "generate": "folder * seed count=1 size=None difficulty='student' actions=None needs=() "
    "time_limit=600 jobs=1 mods=() game=None",
    "play": "level * mods=()",
    "Game": "level * mods=()",
}
MEMBERS = {
    "Game": "play undo redo legal_actions result board history",
    "Mod": "component system condition effect win",
    "Board": "width height placed get has at chromate_at passable put remove roll stop teleport add_piece "
    "remove_piece become lose",
    "Firing": "world here piece facing subject heading momentum",
    "Direction": "NORTH EAST SOUTH WEST opposite turned",
    "Position": "x y name step",
    "Facing": "direction mirrored towards",
    "Piece": "name layer",
    "Chromate": "colour",
    "Circle": "colour",
    "Rolling": "heading momentum",
    "Controllable": "",
    "elarel": "Player Flier Treasure Ballast Goal Monster",
    "Fault": "",
    "IllegalAction": "",
    "UNLIMITED": "",
}
FLAGS = {
    "play": "--mod",
    "edit": "--mod",
    "replay": "--json --trace --mod",
    "solve": "--json --time-limit --memory-limit --write --after --count --list --threads --mod",
    "check": "--mod",
    "render": "-o --output --size --theme --mod",
    "generate": "-o --output --seed --count --size --difficulty --actions --require --mod "
    "--time-limit --jobs --game",
    "export": "-o --output --code --mod",
    "import": "--mod",
    "mod new": "",
    "mod schema": "",
}
VOCABULARY = {
    "triggers": "when_entering when_leaving when_entered when_left when_bumped when_rested when_struck "
    "when_signalled when_level_starts when_tick when_action_ends when_clicked",
    "conditions": "colour momentum chromate_has rolling travelling clear field heading signal tile_has "
    "occupied beside along linked not any all filled can_step elevation second aim has beam every some none "
    "compare",
    "effects": "stop roll turn add_momentum set_momentum recolour block teleport become spawn remove "
    "rotate set add toggle signal beside along lose sound step slide swap again raise lower second face fire "
    "repeat aim beam each win",
    "values": "momentum signal unlimited elevation reach column row",
    "systems": "win_check tick_behaviours ramp_gravity rest_check impact instant collision_transfer advance "
    "momentum arrival",
}
ELAREL_VOCABULARY = {
    "triggers": "when_entering when_leaving when_entered when_left when_bumped when_signalled "
    "when_level_starts when_action_ends when_rested",
    "conditions": "mover_has can_step field heading signal tile_has occupied beside along linked not any all "
    "aim has beam every some none compare",
    "effects": "block teleport become spawn remove rotate set add toggle signal beside along lose sound "
    "face fire repeat aim beam each win step slide swap",
    "values": "momentum signal unlimited column row",
}


def test_the_module_offers_exactly_what_is_promised():
    assert sorted(chromentum.__all__) == sorted({*SIGNATURES, *MEMBERS})
    for name, members in MEMBERS.items():
        assert [each for each in members.split() if not hasattr(getattr(chromentum, name), each)] == [], name


@pytest.mark.parametrize("name", SIGNATURES)
def test_arguments_keep_their_names_order_and_defaults(name):
    signature = inspect.signature(getattr(chromentum, name))
    bare = [each.replace(annotation=each.empty) for each in signature.parameters.values()]
    assert str(inspect.Signature(bare))[1:-1].replace(", ", " ") == SIGNATURES[name]


@pytest.mark.parametrize("name", FLAGS)
def test_commands_keep_their_flags(name):
    command = get_command(app)
    for word in name.split():
        command = command.commands[word]
    assert {flag for each in command.params for flag in each.opts if flag[0] == "-"} == set(
        FLAGS[name].split()
    )


def assert_offers_exactly(dialect, promised, list_name):
    for table, words in promised.items():
        offered, listed = set(getattr(dialect, table)), set(words.split())
        lost, new = listed - offered, offered - listed
        assert not lost, f"mods may use these {table}, so they must stay"
        assert not new, f"promise the new {table}: add them to {list_name} in this file"


def test_mods_keep_their_vocabulary():
    assert_offers_exactly(chromentum_dialect(), VOCABULARY, "VOCABULARY")
    stock = {name: "".join(piece.glyphs) for name, piece in stock_catalogue().pieces.items()}
    assert stock == {
        "floor": ".", "slide": "~", "corner": "LF7J", "slide-corner": "~L~F~7~J", "ramp": "^>v<", "wall": "#",
        "empty": "_", "fence": "|n|e|s|w", "cover": "x", "gold-circle": "g", "silver-circle": "s",
        "gold-chromate": "G", "silver-chromate": "S",
    }  # fmt: skip


def test_elarel_mods_keep_their_vocabulary():
    assert_offers_exactly(elarel_dialect(), ELAREL_VOCABULARY, "ELAREL_VOCABULARY")


def test_a_level_and_a_mod_of_format_1_open_whole():
    level, catalogue = read_level(FORMATS / "level.yaml", [FORMATS / "mod"])
    assert (level.name, level.theme, level.claimed, level.selected) == ("Every Key", "ember", True, (0, 0))
    assert (level.intro, level.ending) == ("Two lines\nof introduction.", "Done.")
    assert (level.camera, level.messages) == (Camera(20, 50.5, 1.25, 1, -1), (Message("Élan", 0.25, 0.8),))
    relay = level[Position(3, 0)]
    assert relay.tile == Placement("relay", Facing(Direction.EAST), (("Relay", "uses", 2),))
    assert (relay.link, level[Position(0, 2)].elevation) == ("a", 2)
    assert catalogue.pieces["relay"].look.states[0].look.colour == (128, 128, 128)
    assert chromentum.replay(FORMATS / "level.yaml", mods=FORMATS / "mod")["silver"] == ["f1"]


def test_a_python_mod_can_do_all_that_the_board_offers(tmp_path):
    code = """
        from chromentum import Chromate, Direction, Facing, Piece, Position, Rolling

        def setup(mod):
            @mod.effect
            def rearrange(firing, argument):
                board, gold = firing.world, firing.subject
                assert (firing.here.name, firing.heading, firing.momentum) == ("b2", Direction.EAST, 2)
                assert board.get(firing.piece, Piece).name == argument
                board.stop(gold)
                board.teleport(gold, Position(0, 1))
                board.become(firing.piece, "slide")
                board.add_piece("fence", firing.here, Facing(Direction.WEST))
                board.remove_piece(board.chromate_at(Position(2, 1)))
                board.lose()
    """
    text = """
        components: {Odd: {when_entered: {rearrange: odd}}}
        pieces: {odd: {parent: floor, glyph: Z, components: [Odd]}}
    """
    (tmp_path / "level.yaml").write_text(level_text(".G Z .S .s"))
    with chromentum.Game(tmp_path / "level.yaml", mods=write_mod(tmp_path, text, code=code)) as game:
        game.play(["a2:b2"])
        assert (game.result["outcome"], game.board.split()[4:8]) == ("lost", [".G", "~|w", ".", ".s"])
        assert (game.legal_actions(), game.undo(), game.board.split()[4:8]) == (
            [],
            True,
            [".G", "Z", ".S", ".s"],
        )
        assert (game.redo(), game.history) == (True, ["a2:b2"])
