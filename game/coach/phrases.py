"""The reasons that more than one coach gives. In the words, @ stands for a card.

The installer writes each one where it is used, so linked code never loads this module.
"""

TURNS_UP = b"turns up a hidden card"
OPENS_A_PLACE = b"opens a place for the @"
FREES_A_COLUMN = b"frees a column for the @"
EMPTIES_ANOTHER = b"empties another column"
BUILDS_A_BASE = b"builds a base for the @"
LETS_GO_HOME = b"lets the @ go home"
FREES_TO_GO_HOME = b"frees the @ to go home"
FREES_TO_MOVE = b"frees the @ to move"
LETS_FOLLOW = b"lets the @ follow"
SENDS_HOME = b"sends the @ home"
OFF_THE_WASTE = b"gets the @ off the waste"
UNCOVERS = b"uncovers the @"
EMPTIES_A_COLUMN = b"empties a column"
WINS = b"wins the game"
DRAWS_TO = b"draws to the @, %d away"
NO_PLACE = b"no place for the @"
SHOWS_A_CARD = b"shows a new card"
WIN_IS_CERTAIN = b"the win is certain"
LONGER_PLAN = b"part of a longer plan"
