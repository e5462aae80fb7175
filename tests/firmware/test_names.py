"""Without firmware, tests/test_names.py has to assume how many names are built in."""

import pytest

from tests.names import BOARDS, BUILT_IN, all_names, built_in_names


@pytest.mark.parametrize("board", BOARDS)
def test_the_firmware_has_as_many_of_the_games_names_as_are_allowed_for(installed, board):
    built_in = built_in_names(installed[0].image)
    assert {b"append", b"TileGrid"} <= built_in and b"LIFETIME" not in built_in
    assert len(all_names(board) & built_in) >= BUILT_IN
