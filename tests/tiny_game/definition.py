"""The tiny game, as the application knows it."""

from game.kit.definition import GameDefinition
from game.kit.routes import Route
from tests.tiny_game.components import NO_PIECES
from tests.tiny_game.document import TinyDocument
from tests.tiny_game.files import ENDING, parse_hops, read_pond
from tests.tiny_game.rules import PondRules


class TinyDefinition(GameDefinition):
    """The definition of the tiny game."""

    name, title, ending = "tiny", "Tiny", ENDING
    play_mode = "tests.tiny_game.play:TinyPlay"
    editor = "tests.tiny_game.editor:TinyEditor"
    routes = (Route("tiny", "tests.tiny_game.menu:TinyMenu", "Tiny", "star", "A frog hops over a pond"),)

    def recognises(self, path):
        return path.suffix.lower() == ENDING

    def read(self, path, mods=()):
        return read_pond(path), NO_PIECES

    def digest(self, level, catalogue):
        return f"tiny-{level.stones.encode().hex()}"

    def rules(self, level, catalogue):
        return PondRules(level.stones)

    def parse_actions(self, text):
        return parse_hops(text)

    def open_document(self, path, mods=()):
        return TinyDocument(path, mods)


TINY = TinyDefinition()
