"""The firmware never frees a name, and its table of them doubles when it is full."""

import pytest

from tests.names import BOARDS, BUILT_IN, FULL_TABLE, MADE_IN_PLAY, all_names


@pytest.mark.parametrize("board", BOARDS)
def test_all_the_games_names_fit_the_table(board):
    names = all_names(board)
    assert {b"game.main", b"LIFETIME", b"Label"} <= names and b"set_aside" not in names
    assert len(names) - BUILT_IN + MADE_IN_PLAY < FULL_TABLE, (
        f"`python -m tests.names {board}` lists them"
    )
