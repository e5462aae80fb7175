"""Judges a reason against the position and the moves that follow, knowing only the rules.

Every wording has a claim here, so an unknown one is an error. Cards are followed by their place,
since a game of several decks has copies. To check a hundred deals of every game, run

    python -m tests.coach.truth 100
"""

import re
import sys
from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from itertools import permutations, takewhile

from game.book.reader import Book
from game.coach.narration import REASON_MOVES, narrate
from game.coach.safe import is_safe
from game.engine.cards import ONE_RANK, RANK_SHIFT, is_among
from game.engine.moves import DRAW, source_of
from game.engine.piles import CELL, COLUMN, FOUNDATION, WASTE
from game.engine.table import Table, new_table
from game.engine.variant import STANDARD
from game.signs import SIGN_SUIT
from tests.coach.following import dealt, follow
from tests.records import NAMES, SHEET_NAMES, legal_moves, pile, position
from tools import ASSETS

CARD = re.compile(rb"(10|[2-9ajqk])([\x09-\x0c])")
LONGEST = 30
LOW = 2  # in Junction, a seven or an eight
SOON = 12  # a promise must be kept within this many moves, not counting draws


def copy_of(table):
    other = new_table(table.variant)
    other.copy_from(table)
    return other


def unseen(table):
    stock = table.variant.stock
    in_stock = table.sizes[stock] if stock >= 0 and not table.redeals else 0
    return sum(table.face_down) + max(in_stock - table.variant.open_stock, 0)


@dataclass
class Turn:
    before: Table
    move: int
    words: bytes
    certain: bool = False  # whether the finish has taken over from any plan

    def __post_init__(self):
        table = self.before
        self.after = copy_of(table)
        self.step = self.after.play(self.move)
        self.draws = self.move == DRAW
        self.turns_up = sum(self.after.face_down) < sum(table.face_down)
        self.source = self.aim = self.origin = self.goal = self.card = self.met = self.left = None
        if not self.draws:
            self.source = source_of(self.move)
            self.aim = table.aim_of(self.move, self.source)
            self.origin, self.goal = (table.variant.kinds[p] for p in (self.source, self.aim))
            count = table.lifted(self.move)
            self.left = table.sizes[self.source] - count
            self.card = pile(table, self.source)[-count] if count > 1 else table.top(self.source)
            self.met = table.top(self.aim)

    @cached_property
    def options(self):
        """Every move but a draw that could have been played."""
        return [Turn(self.before, move, b"") for move in legal_moves(self.before) if move != DRAW]

    def takes(self, index):
        """The card taken from this pile, if any. A pair takes from two."""
        if index == self.source:
            return self.card
        pairs = self.before.takes_pairs
        return self.met if pairs and index == self.aim else None


def wording(words):
    return re.sub(r"\d+", "#", CARD.sub(b"@", words).decode())


def has_chain(table, length):
    if not length:
        return True
    for move in set(legal_moves(table)) - {DRAW}:
        step = table.play(move)
        found = has_chain(table, length - 1)
        table.revert(step)
        if found:
            return True
    return False


def can_pair_off(table, card):
    """Whether every card of this rank has a partner of its own, neither above it nor below it."""
    variant, covers = table.variant, table.variant.covers

    def is_under(low, high):
        over = covers[low] if low < len(covers) else 0
        return over and (
            high in (over, over + 1) or is_under(over, high) or is_under(over + 1, high)
        )

    def holders(rank):
        piles = range(variant.discard + 1, len(table.sizes))
        return [p for p in piles for held in pile(table, p) if held >> RANK_SHIFT == rank]

    rank = card >> RANK_SHIFT
    return any(
        not any(is_under(*sorted(pair)) for pair in zip(holders(rank), partners, strict=True))
        for partners in permutations(holders(variant.top_rank - rank))
    )


def is_true(now, later, foresight=False):
    """Without `foresight`, a promise must be kept before any new card is seen."""
    table, after, variant = now.before, now.after, now.before.variant
    waste, stock = variant.waste, variant.stock
    card, second, *_ = [
        variant.card(rank.decode().upper().replace("10", "T"), "CSHD"[sign[0] - SIGN_SUIT])
        for rank, sign in CARD.findall(now.words)
    ] + [None, None]
    number = re.search(rb"\d+", CARD.sub(b"", now.words))
    number = number and int(number[0])
    won = (later or [now])[-1].after.is_won()
    plan = []
    for turn in later[: REASON_MOVES - 1] if foresight else later:
        plan.append(turn)
        if not foresight and unseen(turn.after) < unseen(turn.before):
            break
    draws = 1 + len(list(takewhile(lambda turn: turn.draws, later)))
    fetching = later[draws - 1] if now.draws and draws <= len(later) else None
    turns_waste = now.draws and not table.sizes[stock]
    shows = now.draws and unseen(after) < unseen(table)
    empties = now.origin == COLUMN and not now.left and (now.met or now.goal != COLUMN)
    passes = now.draws and card == table.top(waste)
    sends_home = now.goal == FOUNDATION

    def then(happens, turns=plan):
        played = 0
        for turn in turns:
            if happens(turn):
                return True
            if turn.certain:  # the coach drops its plan for a win
                return won
            played += not turn.draws
            if played == SOON:
                break
        return False

    def is_spare(kind):
        return any(k == kind and not table.sizes[p] for p, k in enumerate(variant.kinds))

    def lands_next_on(index):
        """The named card goes there while the pile is as this move leaves it."""
        kept = pile(after, index)
        return then(lambda t: (t.card, t.aim) == (card, index) and pile(t.before, index) == kept)

    def digging():
        """The turns until something other than a card of the move's source lies on that pile."""
        whole = pile(table, now.source)
        return takewhile(
            lambda t: pile(t.before, now.source) == whole[: t.before.sizes[now.source]], plan
        )

    def is_stuck(place):
        return not any((t.source, t.left) == (now.source, place) for t in now.options)

    def frees(for_home):
        place = now.left - 1
        wanted = now.source, place, card, for_home
        return (
            place >= 0
            and pile(table, now.source)[place] == card
            and (for_home or is_stuck(place))
            and then(lambda t: (t.source, t.left, t.card, t.goal == FOUNDATION) == wanted)
        )

    def digs():
        if variant.covers:
            return any(
                over and {over, over + 1} & {now.source, now.aim} and turn.takes(index) == card
                for index, over in enumerate(variant.covers)
                for turn in plan
            )
        return card in pile(after, now.source) and then(
            lambda t: (
                (t.aim, t.met) == (now.source, card)
                or (
                    (t.source, t.card) == (now.source, card)
                    and (t.goal == FOUNDATION or is_stuck(t.left))
                )
            ),
            digging(),
        )

    def is_fetched():
        in_play = variant.open_stock and card == table.top(stock)
        return fetching and card in (fetching.takes(waste), fetching.takes(stock)) and not in_play

    def places():
        """Where the waste's card could go if it were not passed over."""
        return [t for t in now.options if t.takes(waste)]

    def fills_gap():
        return any((t.goal, t.met) == (COLUMN, 0) for t in places())

    def is_out(wanted):
        """Whether a card has yet to find a place: it is unseen, in the talon, or on hidden ones."""
        hidden = [pile(table, p)[: table.face_down[p] + 1] for p in variant.targets]
        out = [held for cards in hidden if len(cards) > 1 for held in cards]
        return wanted in out + pile(table, waste) + pile(table, stock)

    def may_need():
        """The first card fits on the second, which playing now would cover or take away."""
        if not (now.draws and is_among(card, variant.wanted[variant.played_on[0]][second])):
            return False
        if variant.chains:
            on_table = [held for p in range(stock + 1, len(table.sizes)) for held in pile(table, p)]
            return card in on_table and any(t.card == second for t in now.options)
        return is_out(card) and any(
            second == (t.card if t.goal == FOUNDATION else t.met) for t in places()
        )

    def waits_for(homeward):
        """How many cards must go home first; or more than a suit, with no foundation for them."""
        lower = range(homeward, 3, -ONE_RANK)
        return next((n for n, held in enumerate(lower) if table.goes_home(held)), variant.size)

    def can_follow(more):
        # The coach of TriPeaks plans afresh after each move, so there it is only a possibility.
        kept = [turn.card for turn in later[: more + 1]]
        return (
            all(t.card != card for t in now.options)
            and any(t.card == card and has_chain(t.after, more) for t in later[0].options)
            and ((variant.covers and not foresight) or (kept[0] == card and all(kept)))
        )

    def cost():
        return -variant.points(after, now.step, 0)

    def bares(covers_left):
        """The named card loses a cover, and keeps so many."""
        return any(
            over
            and table.top(index) == card
            and {over, over + 1} & {now.source, now.aim}
            and after.sizes[over] + after.sizes[over + 1] == covers_left
            for index, over in enumerate(variant.covers)
        )

    def strands(turn):
        return not can_pair_off(turn.after, turn.card)

    claims = {
        "the win is certain": lambda: won,
        "wins the game": after.is_won,
        "the plan clears the table": lambda: won and not any(t.draws for t in [now, *later]),
        "part of a longer plan": lambda: later,
        # Draws.
        "shows a new card": lambda: shows,
        "there is no other move": lambda: now.draws and not now.options,
        "no card fits": lambda: now.draws and not now.options,
        "the @ may need the @": may_need,
        "a hidden card may need the @": lambda: (
            now.draws and any(table.face_down) and any(t.card == card for t in now.options)
        ),
        "saves the @ for later": lambda: now.draws and any(t.card == card for t in now.options),
        "no place for the @": lambda: passes and not places(),
        "the @ may need the gap": lambda: (
            now.draws and fills_gap() and card >> RANK_SHIFT == variant.top_rank and is_out(card)
        ),
        "keeps a gap for a low card": lambda: (
            now.draws
            and fills_gap()
            and table.top(waste) >> RANK_SHIFT > LOW
            and sum(not table.sizes[column] for column in variant.targets) <= 2
        ),
        "keeps the @ to build on": lambda: (
            now.draws and card in map(table.top, variant.targets) and table.goes_home(card)
        ),
        "no pile is open for the @": lambda: (
            passes and places() and not any(map(table.goes_home, range(card, 3, -ONE_RANK)))
        ),
        "@ would keep @ from home": lambda: (
            passes and second in [t.met for t in places()] and waits_for(second) < waits_for(card)
        ),
        "the @ would change the draws": lambda: (
            passes and places() and variant.draw == 3 and table.can_redeal()
        ),
        "pays # to reach the @": lambda: turns_waste and cost() == number and is_fetched(),
        "turns the waste for the @": lambda: turns_waste and is_fetched(),
        "draws to the @, # away": lambda: is_fetched() and draws == number,
        "draws to play the @": lambda: fetching and (fetching.card, fetching.goal) == (card, WASTE),
        "no move turns up a card": lambda: now.draws and not any(t.turns_up for t in now.options),
        "no move finishes a run": lambda: (
            now.draws
            and all(variant.cleared(t.after) == variant.cleared(table) for t in now.options)
        ),
        "no pair is showing": lambda: now.draws and not now.options,
        "the pyramid needs this pair": lambda: (
            now.draws and [(t.origin, strands(t)) for t in now.options] == [(WASTE, True)]
        ),
        "@ and @ would strand a card": lambda: (
            now.draws
            and can_pair_off(table, card)
            and any((t.card, t.met) == (card, second) and strands(t) for t in now.options)
        ),
        # What a move does by itself.
        "a row needs this gap filled": lambda: (
            table.sizes[stock] and not table.can_draw() and (now.goal, now.met) == (COLUMN, 0)
        ),
        "a king leaves alone": lambda: now.aim == variant.discard,
        "brings the @ into play": lambda: bares(0),
        "takes one cover off the @": lambda: bares(1),
        "takes two from the pyramid": lambda: variant.cleared(after) - variant.cleared(table) == 2,
        "the pyramid can spare these": lambda: now.origin == WASTE and not strands(now),
        "no other pair is showing": lambda: [t.move for t in now.options] == [now.move],
        "turns up a hidden card": lambda: now.turns_up,
        "sends the @ home": lambda: sends_home and now.card == card,
        "safely sends the @ home": lambda: sends_home and now.card == card and is_safe(table, card),
        "gets the @ off the waste": lambda: (now.origin, now.card) == (WASTE, card),
        "takes the @ back": lambda: (now.origin, now.card) == (FOUNDATION, card),
        "uncovers the @": lambda: now.origin == COLUMN and after.top(now.source) == card,
        "empties a column": lambda: empties,
        "empties another column": lambda: empties and is_spare(COLUMN),
        "frees a cell": lambda: now.origin == CELL != now.goal,
        "builds a run of #": lambda: (
            now.met and variant.lifts(after, now.aim) == number > variant.lifts(table, now.source)
        ),
        "finishes a run": lambda: (
            variant.cleared(after) - variant.cleared(table) == variant.top_rank
        ),
        "the only card that fits": lambda: [t.move for t in now.options] == [now.move],
        "leaves the best chances": lambda: not now.draws and len(now.options) > 1,
        # What it prepares.
        "opens a place for the @": lambda: now.left and lands_next_on(now.source),
        "frees a column for the @": lambda: (
            empties and not is_spare(COLUMN) and lands_next_on(now.source)
        ),
        "frees a cell for the @": lambda: (
            now.origin == CELL
            and not is_spare(CELL)
            and then(lambda t: (t.card, t.goal) == (card, CELL))
        ),
        "builds a base for the @": lambda: (
            now.goal == COLUMN != variant.kinds[now.source] and lands_next_on(now.aim)
        ),
        "lets the @ go home": lambda: (
            sends_home
            and card == now.card + ONE_RANK
            and not table.goes_home(card)
            and then(lambda t: (t.card, t.goal) == (card, FOUNDATION))
        ),
        "frees the @ to go home": lambda: frees(True),
        "frees the @ to move": lambda: frees(False),
        "digs towards the @": digs,
        "digs for a hidden card": lambda: then(
            lambda t: t.source == now.source and t.turns_up, digging()
        ),
        "works to empty its column": lambda: (
            now.origin == COLUMN
            and then(lambda t: (t.source, t.left) == (now.source, 0), digging())
        ),
        "lets the @ follow": lambda: can_follow(0),
        "the @ and # more can follow": lambda: can_follow(number),
    }
    fits = len(now.words) <= LONGEST and now.words == now.words.lower()
    return bool(claims[wording(now.words)]()) and fits


def is_vague(turn):
    """Whether the words leave out what the move is for."""
    if wording(turn.words) == "uncovers the @":  # which is the whole aim only in a game like Golf
        return not turn.before.variant.chains
    return wording(turn.words) in (
        *("", "part of a longer plan", "leaves the best chances"),
        *("saves the @ for later", "takes the @ back"),
    )


def hinted(table, scoring=STANDARD):
    """The turns of following every hint."""
    return [
        Turn(copy_of(table), coach.hint, coach.reason(), coach.can_finish)
        for coach in follow(table, scoring)
    ]


def narrated(table, moves):
    turns = []
    for number, move in enumerate(moves):
        before = copy_of(table)
        turns.append(Turn(before, move, narrate(table, moves[number : number + REASON_MOVES])))
        assert position(table) == position(before)
        table.play(move)
    return turns


def narrated_proofs(name, count):
    with (ASSETS / "book" / f"{name}.bin").open("rb") as file:
        book = Book(file)
        for index in range(min(count, book.size)):
            table, moves = dealt(name, 0, book.deal_at(index)), []
            for move in book.proof(index, table):
                table.play(move)
                moves.append(move)
            yield narrated(dealt(name, 0, book.deal_at(index)), moves)


def untruths(turns, foresight=False):
    """The number and words of each turn whose reason is false."""
    return [
        (number, turn.words)
        for number, turn in enumerate(turns)
        if (turn.words or not foresight) and not is_true(turn, turns[number + 1 :], foresight)
    ]


def report(title, games, foresight):
    said, vague, false = Counter(), 0, []
    for number, turns in enumerate(games, 1):
        said.update(wording(turn.words) for turn in turns)
        vague += sum(map(is_vague, turns))
        false += [(number, *untruth) for untruth in untruths(turns, foresight)]
    print(f"{title}: {said.total()} moves, {vague / said.total():.1%} vague, {len(false)} false")
    for untruth in false[:5]:
        print("   ", *untruth)
    return len(false)


def main(deals):
    false = 0
    for name in NAMES + SHEET_NAMES:
        games = (hinted(dealt(name, 0, deal)) for deal in range(1, deals + 1))
        false += report(f"{name}, hints", games, False)
        if (ASSETS / "book" / f"{name}.bin").exists():
            false += report(f"{name}, proofs", narrated_proofs(name, deals), True)
    return bool(false)


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1])))
