"""The size of a lobby's map."""

import pytest

from league_tournaments.heats.lobby import MAP_SIZES


@pytest.mark.rule("lobby.map-size")
def test_the_map_grows_with_the_lobby():
    sizes = [MAP_SIZES[players] for players in range(2, 9)]
    assert sizes == ["Tiny", "Small", "Medium", "Normal", "Normal", "Large", "Large"]
