import pytest

from organiser import Organiser


@pytest.fixture
def club(run):
    return Organiser(run).edit(teams="[A, B, C, D]")
