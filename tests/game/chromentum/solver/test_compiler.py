"""The compile cache, tried on a kernel that is quick to compile."""

import importlib.util
import sys
from pathlib import Path

import numba
import numpy as np
import pytest

from game.chromentum.solver.kernels import compiler, stock_travel
from game.chromentum.solver.kernels.compiler import INT, Kernel
from game.chromentum.solver.kernels.structs import Struct, pointer
from game.chromentum.solver.kernels.vectors import in_order, read_vector, write_vector

SAMPLE = Struct(
    "Sample", [("small", "i1"), ("eight", "u2", 8), ("grid", "i2", (2, 3)), ("far", pointer("i4", 2))]
)


def double(number):
    return 2 * number


def use_members(sample):
    sample.small -= 5
    sample.grid[1, 2] = sample.far[1, 0] + sample.small
    write_vector(sample.eight, 0, in_order(read_vector(sample.eight, 0)))


@pytest.fixture
def sources(tmp_path, monkeypatch):
    folder = tmp_path / "kernels"
    folder.mkdir()
    (folder / "callee.py").write_text("first")
    monkeypatch.setattr(compiler, "_SOURCES", folder)
    monkeypatch.setattr(compiler, "_LONGEST_PARENT", len(str(folder / "__pycache__")))
    monkeypatch.delenv("NUMBA_CACHE_DIR", raising=False)
    compiler.cache_root.cache_clear()
    yield folder
    compiler.cache_root.cache_clear()


def fresh():
    return Kernel(double, (INT,))


@pytest.mark.parametrize("ending", ["nbi", "nbc"])
@pytest.mark.parametrize(
    "damage", [lambda data: data[: len(data) // 2], lambda data: data.replace(b"ELF", b"ELK") + b"."]
)
def test_a_damaged_cache_is_rebuilt(sources, ending, damage):
    assert fresh()(2) == 4
    assert fresh().cached
    (path,) = sources.rglob(f"*.{ending}")
    path.write_bytes(damage(path.read_bytes()))
    assert not fresh().cached
    assert fresh()(3) == 6
    assert fresh().cached


def test_a_change_in_any_source_leaves_the_old_code_behind(sources):
    fresh()(1)
    (sources / "callee.py").write_text("second")
    compiler.cache_root.cache_clear()
    assert not fresh().cached


def test_the_cache_serves_a_copy_of_the_sources_in_another_place(sources, tmp_path, monkeypatch):
    def compiled_from(name):
        path = tmp_path / name / "moved.py"
        path.parent.mkdir()
        path.write_text("def triple(number):\n    return 3 * number\n")
        spec = importlib.util.spec_from_file_location("moved", path)
        monkeypatch.setitem(sys.modules, "moved", module := importlib.util.module_from_spec(spec))
        spec.loader.exec_module(module)
        return Kernel(module.triple, (INT,))

    assert compiled_from("here")(2) == 6
    written = {path: path.stat().st_mtime_ns for path in sources.rglob("*.nb[ic]")}
    assert compiled_from("there")(3) == 9
    assert written and {path: path.stat().st_mtime_ns for path in sources.rglob("*.nb[ic]")} == written


def test_a_read_only_installation_caches_in_the_users_folder(sources, home):
    (sources / "__pycache__").write_text("a file, so that not even root can write in it")
    assert fresh()(2) == 4
    assert list((home / "cache").rglob("*.nbc"))


def test_with_nowhere_to_write_it_still_runs(sources, home):
    (sources / "__pycache__").touch()
    (home / "cache").touch()
    assert fresh()(2) == 4
    assert not fresh().cached


def test_struct_members_are_where_numpy_puts_them(sources):
    sample, far = SAMPLE.new(), np.array([[1, 2], [-300, 4]], np.int32)
    sample["far"] = far.ctypes.data
    kernel = Kernel(use_members, (SAMPLE,))
    # A network that sorts every pattern of noughts and ones sorts everything.
    for pattern in range(256):
        sample["small"], sample["eight"] = 0, [60_000 * (pattern >> bit & 1) for bit in range(8)]
        kernel(sample)
        assert sample["eight"].tolist() == [0] * (8 - pattern.bit_count()) + [60_000] * pattern.bit_count()
    assert (sample["small"], sample["grid"].tolist()) == (-5, [[0, 0, 0], [0, 0, -305]])


@pytest.mark.parametrize("length", [105, 134, 135, 160])
def test_no_path_in_the_cache_is_too_long_for_windows(sources, monkeypatch, length):
    """105 is the length in python.org's default folder."""
    monkeypatch.chdir(sources)
    installed = Path("p" * (length - len("/__pycache__")))
    installed.mkdir()
    monkeypatch.setattr(compiler, "_SOURCES", installed)
    monkeypatch.setattr(compiler, "cache_folder", lambda: Path("c" * 60))
    longest = Kernel(stock_travel.expand._function, ())
    cached = numba.njit(longest._function)
    compiler._attach_cache(cached, longest._folder())
    written = cached._cache._cache_file
    assert len(written._data_path(written._data_name(1)) + ".tmp.0123456789abcdef") <= 259
