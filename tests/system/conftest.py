import pytest

from tests.support.sandboxes import shared_sandbox


@pytest.fixture(scope="package")
def league(pytestconfig):
    yield from shared_sandbox(pytestconfig)
