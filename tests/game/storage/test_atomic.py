import os
from pathlib import Path

import pytest

from components.core.faults import Fault
from game.storage import atomic
from game.storage.atomic import read_limited, write_atomically


def held_open(monkeypatch, times, code=32):
    """Replacing a file fails so many times, as it does on Windows while another program has it open."""
    replace, left = Path.replace, [times]

    def refusing(self, target):
        left[0] -= 1
        if left[0] >= 0:
            error = PermissionError(13, "Access is denied")
            error.winerror = code
            raise error
        return replace(self, target)

    monkeypatch.setattr(Path, "replace", refusing)
    monkeypatch.setattr(atomic, "PAUSES", (0,) * len(atomic.PAUSES))


@pytest.mark.parametrize("code", [5, 32])
def test_a_save_waits_for_a_program_that_has_the_file_open(tmp_path, monkeypatch, code):
    held_open(monkeypatch, 3, code)
    write_atomically(tmp_path / "a.yaml", "new")
    assert (tmp_path / "a.yaml").read_text() == "new"


def test_a_file_that_stays_open_is_named_as_the_cause_and_left_whole(tmp_path, monkeypatch):
    (path := tmp_path / "a.yaml").write_text("old")
    held_open(monkeypatch, 100)
    with pytest.raises(Fault, match="another program has it open"):
        write_atomically(path, "new")
    assert (list(tmp_path.iterdir()), path.read_text()) == ([path], "old")


@pytest.mark.parametrize(
    "name",
    ["con.yaml", "NUL", "Aux .tar.gz", "com1.txt", "prn/a.yaml", "ab:c.yaml", "why?.yaml", "a.", "a /b"],
)
def test_a_name_that_windows_cannot_have_is_refused_there(tmp_path, monkeypatch, name):
    monkeypatch.setattr(atomic, "WINDOWS", True)
    with pytest.raises(Fault, match="not a usable file name: Windows"):
        write_atomically(tmp_path / name, "text")
    with pytest.raises(Fault, match="not a usable file name: Windows"):
        read_limited(tmp_path / name, 10)
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("name", [r"C:\Users\me\console.yaml", r"\\?\C:\a.yaml", r"..\com10.txt", "a.con"])
def test_ordinary_windows_paths_pass(monkeypatch, name):
    monkeypatch.setattr(atomic, "WINDOWS", True)
    assert atomic.check_name(Path(name)) is None


@pytest.mark.parametrize("name", ["a\0b.yaml", "x" * 300, "file/a.yaml", "folder", "\ud800.yaml"])
def test_any_other_unusable_name_is_a_fault(tmp_path, name):
    (tmp_path / "file").touch()
    (tmp_path / "folder").mkdir()
    with pytest.raises(Fault):
        write_atomically(tmp_path / name, "text")
    assert sorted(path.name for path in tmp_path.rglob("*")) == ["file", "folder"]


def test_a_read_only_file_is_not_replaced(tmp_path, monkeypatch):
    (path := tmp_path / "a.yaml").write_text("old")
    monkeypatch.setattr(os, "access", lambda *_: False)  # The superuser may write to anything.
    with pytest.raises(Fault, match="read-only"):
        write_atomically(path, "new")
    assert path.read_text() == "old"
