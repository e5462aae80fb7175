"""FreeCell goes by the legal moves, like any game, but has weights of its own for the judge."""

from game.second_chance.general import GeneralWinSearch


class FreeCellWinSearch(GeneralWinSearch):
    written_for = ("freecell",)
    stages = False
    weights = (1, 0, 8, 0, 0, 0, 12, 16, 0, 0, 8, 0, 0, 4, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0)
