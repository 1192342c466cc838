"""The drawings on the notebook's cards tell the ideas apart."""

from unittest.mock import Mock

from game.chromentum.ideas.catalogue import FAMILIES
from game.chromentum.ideas.examples import example_for
from game.chromentum.screens.notebook.diagram import paint_diagram
from game.ui.widgets import Box
from tests.boards import load


def strokes(loaded, silhouette=False):
    painter = Mock()
    paint_diagram(painter, Box(0, 0, 120, 60), *loaded, silhouette)
    return str(painter.mock_calls)


def test_no_two_ideas_on_a_page_have_the_same_drawing():
    for family in FAMILIES:
        assert len({strokes(example_for(idea.name)) for idea in family.ideas}) == len(family.ideas), family


def test_every_piece_shows_except_in_a_silhouette():
    boards = [
        load(f".G {cell} .s") for cell in (".", "#", "~", "L", "J", ">", "<", ".1", ".S", ".Ss", ".x", ".|e")
    ]
    assert len(set(map(strokes, boards))) == len(boards)
    assert len({strokes(board, silhouette=True) for board in boards}) == 1
