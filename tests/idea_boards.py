"""Small boards written on one line, for the tests of ideas."""

from game.chromentum.files.level import parse_level


def sketch(board, allowed="move, shoot"):
    """Rows lie between slashes, and are filled out with Empty tiles."""
    rows = [row.split() for row in board.split("/")] + [[], []]
    width = max(3, *map(len, rows))
    lines = ("  " + " ".join(row + ["_"] * (width - len(row))) for row in rows)
    return parse_level(f"actions: [{allowed}]\nboard: |\n" + "\n".join(lines))
