"""The games that are only a sheet, as `listing.py` lists them.

`patience sheets` writes this from `assets/source/sheets`.
"""

SHIPPED = (
    ('australian', b'Australian', b'all face up, with a stock', 'yukon'),
    ('bakers-game', b"Baker's Game", b'FreeCell, built in one suit', 'freecell'),
    ('beleaguered', b'Beleaguered Castle', b'all face up, and no cells', 'beleaguered'),
    ('canfield', b'Canfield', b'work off a reserve of thirteen', 'canfield'),
    ('easthaven', b'Easthaven', b'one deck, dealt in rows', 'gypsy'),
    ('forty-and-eight', b'Forty and Eight', b'eight columns, two passes', 'forty-thieves'),
    ('forty-thieves', b'Forty Thieves', b'two decks, one card at a time', 'forty-thieves'),
    ('gypsy', b'Gypsy', b'two decks, dealt in rows', 'gypsy'),
    ('russian', b'Russian', b'harder: build in one suit', 'yukon'),
    ('scorpion', b'Scorpion', b'untangle four runs of a suit', 'yukon'),
    ('seahaven', b'Seahaven Towers', b'ten columns; only kings start', 'freecell'),
    ('simple-simon', b'Simple Simon', b'one deck, all face up', 'spider'),
    ('spiderette', b'Spiderette', b'one deck, seven columns', 'spider'),
    ('storehouse', b'Storehouse', b'twos start; build in one suit', 'canfield'),
    ('streets-alleys', b'Streets and Alleys', b'harder: the aces are buried', 'beleaguered'),
    ('thumb-and-pouch', b'Thumb and Pouch', b'build on any other suit', 'klondike'),
    ('westcliff', b'Westcliff', b'easy: ten short columns', 'klondike'),
    ('whitehead', b'Whitehead', b'face up; build in one colour', 'klondike'),
    ('will-o-the-wisp', b"Will o' the Wisp", b'one deck, short columns', 'spider'),
    ('yukon', b'Yukon', b'any face-up cards move as one', 'yukon'),
)
