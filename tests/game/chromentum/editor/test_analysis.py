from components.chromentum.actions import format_actions
from game.chromentum.editor.analysis import analyse, dead_heats, reach, spare_pieces
from game.chromentum.solver.results import Status
from tests.boards import load


def quiet(_):
    pass


def test_the_optimum_its_count_and_the_cook():
    found = analyse(*load(".G . .\n. . .\n. . .g", "move", more="solution: a1-c1 c1-c3"), quiet)
    assert (found.own, found.best, found.result.count, found.cooked) == ((2, 4), (1, 4), 1, True)
    assert format_actions(found.result.solution) == "a1-c3"


def test_a_stale_solution_has_no_score():
    found = analyse(*load(".G # .g", more="solution: a2-c2"), quiet)
    assert found.own is None and found.result.status is Status.UNSOLVABLE


def test_an_endless_start_is_reported():
    found = analyse(*load(".s >S ~ ~ < #"), quiet)
    assert "never comes to rest" in found.problem and found.result is None


def test_spare_pieces_are_those_that_leave_the_optimum_alone():
    level, catalogue = load("# _ _ _\n.G . .g .S\n_ .x _ _", "move")
    survey = spare_pieces(level, catalogue, analyse(level, catalogue, quiet), quiet)
    assert [(at.name, note) for at, note in survey.notes] == [
        ("a1", "the Wall could go"),
        ("d2", "the Silver Chromate could go"),
        ("b3", "the Cover could go"),
    ]


def test_a_dead_heat_that_decides_the_level_is_located():
    level, catalogue = load(">G .g <S")
    survey = dead_heats(level, catalogue, analyse(level, catalogue, quiet), quiet)
    assert {at.name for at, _ in survey.notes} == {"a2", "b2", "c2"}
    assert "as the level starts" in survey.notes[0][1]


def test_a_level_without_one_is_cleared():
    level, catalogue = load(".G . . . .S . .s <")
    survey = dead_heats(level, catalogue, analyse(level, catalogue, quiet), quiet)
    assert (survey.notes, survey.done, survey.undecided) == ((), 7, 0)


def test_an_unsolvable_level_shows_what_it_lacks_or_what_can_be_reached():
    assert "more Silver Circles" in analyse(*load(".G .s ."), quiet).shortage
    assert "no Gold Chromate" in analyse(*load(".S .s ."), quiet).shortage
    level, catalogue = load(".Gs . .S . # .")
    survey = reach(level, catalogue, analyse(level, catalogue, quiet), quiet)
    assert [at.name for at, _ in survey.notes] == ["c2", "d2"]
    level, catalogue = load(".Gs . .S .s # .")
    (at, note), *others = reach(level, catalogue, analyse(level, catalogue, quiet), quiet).notes
    assert at.name == "d2" and "with 1 of the 2 Circles" in note and not others
