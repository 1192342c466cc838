import numpy as np
import pytest

from game.chromentum.solver.tables import new_table


@pytest.mark.parametrize("shape", [(5, 3), (70_001, 2), (3, 50_000, 3)])
def test_a_table_has_its_shape_and_the_layout_that_kernels_need(shape):
    table = new_table(shape)
    table[...] = np.arange(table.size).reshape(shape)
    assert (table.shape, table.dtype, table.flags.c_contiguous) == (shape, np.int64, True)
    assert table.ravel().tolist() == list(range(table.size))


def test_a_large_table_begins_on_a_huge_page():
    assert new_table((1 << 18,)).ctypes.data % (2 << 20) == 0
