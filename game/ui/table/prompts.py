"""The words under the table that greet a deal, and say what the buttons will do."""

from game.boards.keys import HOLD
from game.book.reader import GRADES
from game.engine.piles import CELL
from game.portable import TYPE_CHECKING, const
from game.progress.options import PURIST
from game.signs import signed

if TYPE_CHECKING:
    from collections.abc import Sequence

    from game.engine.variant import Variant
    from game.progress.progress import Progress

# Places in the list that `prompts_for` returns.
USUAL = const(0)  # this one is for the first line
CHOOSING = const(1)
CHOOSING_RUN = const(2)
CAN_FINISH = const(3)
DEAD_END = const(4)
REWINDING = const(5)
HINTED = const(6)
AT_STOCK = const(7)
BROWSING = const(8)  # plus each of the following that holds
B_DRAWS = const(1)
A_PLAYS = const(2)  # or
A_PICKS = const(4)
UP_LOOKS = const(6)  # or
UP_HOMES = const(12)  # these are only beside one of those two
UP_PICKS = const(12)  # in a game with no foundations
UP_PARKS = const(18)
_FIRST_UP_MOVE = const(2)  # of the things that Up does, in that order


def greeting(progress: "Progress") -> bytes:
    """The star is the deal's. Once a move has been made, the position may not deserve it."""
    deal = progress.deal
    if deal.book_damaged:
        return b"BAD BOOK: INSTALL AGAIN"
    if not deal.starred or deal.session.moves or progress.options[PURIST]:
        return b""
    if deal.proof < 0:
        return signed("★ proven winnable")
    grade = (b"easy", b"medium", b"hard")[deal.proof % GRADES]
    return signed("★ %s, par %d") % (grade, deal.par)


def tally_words(progress: "Progress") -> bytes:
    """What follows the number of moves."""
    par = 0 if progress.options[PURIST] else progress.deal.par
    return b" moves, par %d" % par if par else b" moves"


def prompts_for(variant: "Variant", names: "Sequence[bytes]", folds: bool) -> "list[bytes]":
    """`names` are A, B, Start and Select as this board prints them. Capitals are drawn in gold."""
    a, b, start, select = names
    undo = select + b" undo " if select else b""
    menu = start if start == b"MENU" else start + (b" menu" if select else b" menu/rewind")
    drawing = b" deal " if variant.deals_rows else b" draw "
    usual = undo + menu
    if start.startswith(HOLD.encode()):  # said once, to leave room for the score
        usual = b"hold: " + usual.replace(HOLD.encode(), b"")
    texts = [
        usual,
        signed("%s play %s cancel ←→where") % (a, b),
        signed("%s play ←→where ↑↓how many") % a,
        signed("↓ finish the game"),
        start + b" second chance/new",
        signed("←back →forward %s play on") % a,
        a + b" follow (counts as help)",
        a + drawing + signed("↓hint"),
    ]
    # A word that does not apply leaves its place blank, so that the others are not redrawn.
    draws = (b" " * len(b + drawing), b + drawing) if variant.stock >= 0 else (b"", b"")
    play, pick = a + b" play ", a + b" pick "
    look, hint = signed("↑look "), signed("↓hint")
    actions = (b" " * len(play), play, pick)
    ups = (  # None is what cannot come about
        b" " * len(look),
        look if folds or variant.waste >= 0 else None,
        signed("↑home ") if variant.has_foundations else signed("↑pick "),
        signed("↑cell ") if CELL in variant.wanted else None,
    )
    for place, up in enumerate(ups):
        for action in actions:
            if up is None or (place >= _FIRST_UP_MOVE and action is actions[0]):
                texts += [b"", b""]
            else:
                undrawn = action + draws[0] + up + hint
                texts += [undrawn, action + draws[1] + up + hint if draws[1] else b""]
    return texts
