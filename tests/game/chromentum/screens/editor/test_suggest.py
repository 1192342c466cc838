"""Ideas, locks and Suggest, as a designer uses them."""

import multiprocessing
from types import SimpleNamespace
from unittest.mock import Mock

from game.chromentum.files.level import read_level
from game.chromentum.ideas.catalogue import IDEAS
from game.chromentum.screens.editor.screen import ChromentumEditor
from game.chromentum.screens.editor.suggestion_pictures import COLUMNS, ROWS, SuggestionPictures, close_up
from game.storage.workers import Job, Worker
from tests.boards import load
from tests.game.chromentum.screens.editor.editor_user import EditorUser, position

PLAIN = ".G . . . . / . . .S .s . / . . . . ."
PATIENCE = 300  # seconds: a worker may have to compile the solver


def locked(user):
    return " ".join(sorted(at.name for at in user.editor.level_editor.locks.tiles))


def test_the_analysis_names_the_idea_and_its_nudge_can_be_taken(player, tmp_path):
    user = EditorUser.of(player, tmp_path / "a.yaml", ".G . .S .S .s/.S _ _ _ _/_ _ _ _ _")
    player.press("n")
    assert "once the level is solved" in player.texts
    player.until(lambda: "Needs Cradle" in player.texts, PATIENCE)
    assert "The player with no plan wins." in player.texts
    player.click("Ideas")
    assert IDEAS["cradle"].sentence in player.texts and "Idle Chromates on c1, a2" in player.texts
    player.click("Take nudge")
    player.press("ctrl+s")
    saved = read_level(tmp_path / "a.yaml").level
    assert saved.nudge in IDEAS["cradle"].nudges and saved.ideas == ("cradle",)
    user.click("c1")
    player.wait(0)
    assert "Needs Cradle" not in player.texts


def test_a_survey_that_interrupts_the_appraisal_does_not_lose_it(player, tmp_path):
    user = EditorUser.of(player, tmp_path / "a.yaml", ".G . .S .S .s")
    player.until(lambda: "Looking for ideas" in player.texts, PATIENCE)
    player.wait(0)
    player.click("Spare")
    player.until(lambda: "Needs Cradle" in player.texts, PATIENCE)
    assert "Succinct" in player.texts and not user.editor.solver.busy


def test_the_test_knows_what_the_analysis_has_proved(player, tmp_path):
    user = EditorUser.of(player, tmp_path / "a.yaml", ".G . .g")
    solver = user.editor.solver
    player.until(lambda: solver.findings and solver.findings.proved, PATIENCE)
    user.editor.adopt()
    player.until(lambda: solver.findings and solver.findings.proved and solver.findings.own, PATIENCE)
    player.press("f5")
    assert player.app.screen is not user.editor and player.app.screen.level.proved


def test_tiles_are_locked_by_mouse_and_by_keys(player, tmp_path):
    user = EditorUser.of(player, tmp_path / "a.yaml", PLAIN)
    player.click("Lock")
    player.drag(user.tile("a1"), user.tile("d1"))
    user.click("b1")
    assert locked(user) == "a1 c1 d1"
    player.hover(user.tile("c1"))
    assert "locked" in user.editor.canvas.readout()
    player.press("down", "enter", "escape")
    assert locked(user) == "a1 c1 c2 d1"
    player.press("ctrl+a", "k")
    assert len(locked(user).split()) == 15
    player.press("ctrl+a", "k")
    assert not locked(user) and not user.editor.document.history.dirty


def test_locks_outlive_the_editor(player, tmp_path):
    user = EditorUser.of(player, tmp_path / "a.yaml", PLAIN)
    user.select("a1", "b1")
    player.click("Lock")
    player.wait(0)
    user.editor.leave()
    assert user.editor not in player.app.screens
    assert (
        locked(EditorUser(player, player.show(ChromentumEditor(player.app, tmp_path / "a.yaml")))) == "a1 b1"
    )


def test_a_suggestion_is_shown_applied_and_undone_and_its_workers_end(player, tmp_path):
    user = EditorUser.of(player, tmp_path / "a.yaml", PLAIN)
    strip, before = user.editor.suggestions, user.level
    user.select("a2", "e2")
    player.click("Lock")
    player.click("Suggest")
    player.until(lambda: strip.cards, PATIENCE)
    player.hover("Suggestion 1")
    first = strip.cards[0]
    player.until(lambda: strip.pictures.ready.get(first), PATIENCE)
    assert strip.cards[0] is first and user.editor.canvas.readout() == first.words
    assert len(strip.pictures.ready[first].getcolors(1 << 24)) > 500
    player.screenshot()
    shown = {at for at, cell in first.applied(before).cells() if cell.chromate}
    assert set(user.editor.canvas.view.balls) == shown and user.level is before

    player.click("Suggestion 1")
    assert user.level.rows == first.applied(before).rows != before.rows and not strip.cards
    assert user.level.rows[1] == before.rows[1] and user.editor.document.solution_wins()
    player.press("ctrl+z")
    assert user.level is before

    player.until(lambda: strip.cards, PATIENCE)
    first = strip.cards[0]
    player.press("1", "ctrl+z", "ctrl+y")
    assert user.level.rows == first.applied(before).rows

    workers = set(multiprocessing.active_children())
    user.editor.close()
    player.until(lambda: len(workers - set(multiprocessing.active_children())) >= 3)


def test_suggest_says_why_it_has_nothing_to_offer(player, tmp_path):
    EditorUser.of(player, tmp_path / "a.yaml", ".G . .S")
    player.press("u", "1")
    player.wait(0.5)
    assert "Suggest needs a level that can be played." in player.texts
    player.press("u")
    assert "Suggestions" not in player.texts


def test_the_picture_of_a_large_board_is_of_the_tiles_around_the_change():
    rows = [["."] * 25 for _ in range(25)]
    rows[23][2] = ".G"
    level = load("\n".join(map(" ".join, rows))).level
    part, corner = close_up(level, [position("c24")])
    assert (part.width, part.height, corner.name) == (COLUMNS, ROWS, "a19") and part.rows[5][2].chromate
    assert close_up(level, [position("a1"), position("y1")])[0].width == 25


def test_every_card_has_a_sketch_before_any_picture_is_drawn(monkeypatch):
    monkeypatch.setattr(Worker, "submit", lambda *_: Job(("", (), {})))
    plain = ".G . . .S .s"
    level, catalogue = load(plain)
    cards = [
        Mock(tiles={position("b1")}, **{"applied.return_value": load(board)[0]})
        for board in (plain, plain.replace(".G .", ".G #"))
    ]
    pictures = SuggestionPictures()
    analyser = SimpleNamespace(analysed=(level, catalogue), document=Mock(level=level))
    frames = [(pictures.sketch_ahead(analyser, cards), len(pictures.sketches)) for _ in range(3)]
    assert frames == [(False, 1), (False, 2), (True, 2)]
    pictures.update(analyser, cards)
    first, second = (pictures.sketches[card].tobytes() for card in cards)
    assert first != second and not pictures.ready
