"""The tiny game's level files: YAML, with the ending .pond."""

from components.core.faults import Fault, quoted
from game.storage.atomic import write_atomically
from game.storage.models import Model, check_document
from game.storage.yaml_document import format_document, read_document
from tests.tiny_game.components import HOPS, STONE_KINDS, Pond

ENDING = ".pond"


class PondFile(Model):
    """The keys of a level file."""

    stones: str
    name: str = ""
    solution: str | None = None
    proved: bool = False


def parse_hops(text):
    for word in text.split():
        if word not in map(str, HOPS):
            raise Fault(f"{quoted(word)} is not a hop; write 1, 2 or 3")
    return tuple(map(int, text.split()))


def read_pond(path):
    return pond_in(read_document(path))


def pond_in(document):
    file = check_document(document, PondFile)
    if not file.stones or set(file.stones) - set(STONE_KINDS):
        raise document.fault(("stones",), f"a pond is a row of {' '.join(STONE_KINDS)}")
    solution = None if file.solution is None else parse_hops(file.solution)
    return Pond(file.stones, file.name, solution, claimed=file.proved and solution is not None)


def format_pond(pond):
    keys = {
        "name": pond.name,
        "stones": pond.stones,
        "solution": " ".join(map(str, pond.solution or ())),
        "proved": pond.proved or pond.claimed,
    }
    return format_document({key: value for key, value in keys.items() if value})


def write_pond(path, pond):
    write_atomically(path, format_pond(pond))
