import pytest
from hypothesis import given
from hypothesis import strategies as st

from simplify_engine.errors import Unavailable
from simplify_engine.models.halving import halving


def with_room_for(most, error):
    def run(batch):
        if len(batch) > most:
            raise error
        return [-item for item in batch]

    return run


@pytest.mark.parametrize(
    "error",
    [
        RuntimeError("CUDA failed with error out of memory"),
        RuntimeError("cuBLAS failed with status CUBLAS_STATUS_ALLOC_FAILED"),
        MemoryError("std::bad_alloc"),
    ],
)
@given(st.lists(st.integers(), max_size=40), st.integers(1, 40))
def test_every_item_gets_its_result_however_little_fits(error, items, most):
    assert halving(with_room_for(most, error), items) == [-item for item in items]


def test_no_room_for_one_item_is_said_clearly():
    with pytest.raises(Unavailable, match="geheugen"):
        halving(with_room_for(0, MemoryError()), [1, 2, 3])


def test_another_error_is_not_taken_for_a_lack_of_memory():
    with pytest.raises(RuntimeError):
        halving(with_room_for(1, RuntimeError("CUDA failed with error invalid argument")), [1, 2])
