"""elarel maps in a line: cells between spaces, rows between semicolons, and a comma for an empty cell."""

from components.elarel.moves import parse_moves
from game.elarel.dialect import elarel_catalogue
from game.elarel.files.map_text import board_rows, parse_map
from systems.elarel.rules import new_session


def text_of(sketch):
    rows = (row.split() for row in sketch.split(";"))
    return "\n".join("".join(cell.replace(",", " ").ljust(2) for cell in row) for row in rows)


def load(sketch, wires="", catalogue=None, exit=True):
    """With `exit`, stairs lie walled off below, so that a map with no chests is not won at once."""
    catalogue = catalogue or elarel_catalogue()
    width = max(len(row.split()) for row in sketch.split(";"))
    below = ["O " * width, "H"] if exit else []
    return parse_map("\n".join([text_of(sketch), *below, wires]), catalogue), catalogue


def played(sketch, moves, wires="", **more):
    session = new_session(*load(sketch, wires, **more))
    for move in parse_moves(moves):
        session.play(move)
    return session


def sketch_of(session, exit=True):
    """The position, in the form that `load` takes."""
    rows = [row.ljust(2 * session.world.width) for row in board_rows(session.world)]
    cells = (
        [row[x : x + 2].strip() or "," for x in range(0, len(row), 2)] for row in rows[: -2 if exit else None]
    )
    return "; ".join(map(" ".join, cells))
