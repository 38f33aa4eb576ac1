import pytest

from tools.released import PINS, RELEASED


@pytest.mark.parametrize("name", PINS)
def test_nothing_that_was_released_has_changed_or_gone(name):
    released = set((RELEASED / name).read_text().splitlines())
    assert released
    assert released - PINS[name]() == set()
