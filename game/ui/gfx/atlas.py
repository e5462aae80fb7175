"""The numbers of the pictures in an art file, and of the tiles in its sheets. See docs/art.md."""

from game.portable import const

# Each deck has all of these. A face's number is `FACES.index(rank) * 4 + suit`.
CARD_BACK = const(52)  # plus the back's style
BACK_STYLES = const(6)
STOCK_REDEAL = const(58)
STOCK_SPENT = const(59)
EMPTY_PILE = const(60)
EMPTY_FOUNDATION = const(61)  # plus the suit
SLIVER = const(65)  # plus the suit: half a card wide, for the waste's covered cards
NO_SLIVER = const(69)
BLANK_FACE = const(70)  # of a covered card that is face up
FINISHED_RUNS = const(71)  # plus 1 once there are any
# The rest are painted over something else. A rank is counted by its place in FACES.
GHOST = const(73)  # plus the rank that an empty pile waits for
INDEX = const(86)  # plus twice the rank, plus 1 if it is red
REDEALS = const(112)  # plus how many are left, up to MANY_REDEALS
MANY_REDEALS = const(3)
ENDLESS_REDEALS = const(116)
HOME_BADGE = const(117)  # tells a card on a foundation from one in a cell
# A suit with several foundations has a line for each of them.
LINE_CLOSED = const(118)
LINE_EMPTY = const(119)
LINE_DONE = const(120)
LINE_OPEN = const(121)  # plus the suit; an INDEX goes on it
SHORT_CARD = const(125)  # plus the suit: a base for an INDEX, where a whole card has no room
STRIPS = const(129)  # a sheet
LAYOUT = const(130)  # the deck's measurements
STOCK_BACK = const(131)  # plus the back's style: it has room for the stock's count
DECK = const(STOCK_BACK + BACK_STYLES)  # how many numbers each deck takes

# What all decks share.
MARKS = const(3 * DECK)
SMALL_FONT = const(MARKS + 1)
MENU_FONT = const(MARKS + 2)
LOGO = const(MARKS + 3)  # plus the band, from the top: a well-used heap has only small gaps
LOGO_BANDS = const(8)
SMALL_MEDALS = const(LOGO + LOGO_BANDS)  # tiles: none, bronze, silver, gold, and a cursor
LARGE_MEDAL = const(SMALL_MEDALS + 1)  # plus the band
MEDAL_BANDS = const(4)
FELT_COLOURS = const(LARGE_MEDAL + MEDAL_BANDS)  # each of these plus its option
BACK_COLOURS = const(FELT_COLOURS + 6)
DECK_COLOURS = const(BACK_COLOURS + BACK_STYLES)

RECIPE_WORDS = const(32)  # the most that one picture may take
ALIGNMENT = const(4)  # places in the file are counted in this many bytes

# STRIPS: the tiles of covered column cards. A column is a grid of them, two across. A face-down
# card takes one row. Each face has a roomy strip, and then a tight one.
ROOMY_ROWS = const(3)
TIGHT_ROWS = const(2)
FOLD = const(1)  # no card: one row that stands for cards which are not shown there
FELT_TILE = const(0)
BACK_TILES = const(1)  # left, then right. The styles differ only in their colours
FOLD_TILES = const(3)  # left, then right
STRIP_TILES = const(ROOMY_ROWS + TIGHT_ROWS)
SUIT_STRIPS = const(5)  # right halves, plus `suit * STRIP_TILES`
NO_SUIT = const(4)  # in place of the suit, for games that have only one
RANK_STRIPS = const(30)  # left halves, plus `(place in FACES * 2 + is red) * STRIP_TILES`

# MARKS
MARK_PLAY = const(0)  # A plays there
MARK_PICK = const(1)  # A starts picking
MARK_OTHER = const(2)  # another place to pick

# SMALL_MEDALS
MEDAL_CURSOR = const(4)
MEDAL_TILES = const(5)
