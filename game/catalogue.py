"""The families of games. This is the one place that names them.

A family's rules and its coach are imported only when they are asked for.
"""

from game.portable import TYPE_CHECKING

if TYPE_CHECKING:
    from game.coach.coach import Coach
    from game.engine.variant import Variant
    from game.second_chance.search import WinSearch

    Rules = tuple[type[Variant], ...]


class Family:
    # Each game's name, its title, and a summary of at most 30 letters. The first is the usual one.
    games: "tuple[tuple[str, bytes, bytes], ...]" = ()

    has_books = False  # whether each of its games comes with one, so that its loss is reported

    def rules(self) -> "Rules":
        """Those of each of its games."""
        raise NotImplementedError

    def coach(self) -> "type[Coach]":
        """It may only import and return, as a board calls it after unloading this module."""
        from game.coach.general import GeneralCoach

        return GeneralCoach

    def search(self, variant: "Variant") -> "type[WinSearch]":
        """The search for a second chance. Unless a family has its own, that follows the coach."""
        from game.second_chance.follower import Follower

        return Follower


class KlondikeFamily(Family):
    games = (
        ("klondike", b"Klondike", b"the classic, a card at a time"),
        ("klondike-3", b"Klondike, draw 3", b"harder: three cards at a time"),
    )
    has_books = True

    def rules(self) -> "Rules":
        from game.rules.klondike import DrawThree, Klondike

        return Klondike, DrawThree

    def coach(self) -> "type[Coach]":
        from game.coach.klondike import KlondikeCoach

        return KlondikeCoach

    def search(self, variant: "Variant") -> "type[WinSearch]":
        if variant.passes and variant.draw == 1:  # the coach is far better at sparing its passes
            return super().search(variant)
        from game.second_chance.klondike import KlondikeWinSearch

        return KlondikeWinSearch


class JunctionFamily(Family):
    games = (
        ("junction", b"Junction", b"128 cards, sevens up to aces"),
        ("junction-8", b"Junction, 8 foundations", b"harder: two foundations a suit"),
        ("junction-pysol", b"Junction, aces low", b"aces first; runs move together"),
    )
    has_books = True

    def rules(self) -> "Rules":
        from game.rules.junction import AcesFirst, EightFoundations, Junction

        return Junction, EightFoundations, AcesFirst

    def coach(self) -> "type[Coach]":
        from game.coach.junction import JunctionCoach

        return JunctionCoach


class FreeCellFamily(Family):
    games = (("freecell", b"FreeCell", b"all face up, four spare cells"),)
    has_books = True

    def rules(self) -> "Rules":
        from game.rules.freecell import FreeCell

        return (FreeCell,)

    def coach(self) -> "type[Coach]":
        from game.coach.freecell import FreeCellCoach

        return FreeCellCoach


class GolfFamily(Family):
    games = (("golf", b"Golf", b"quick: one higher or one lower"),)
    has_books = True

    def rules(self) -> "Rules":
        from game.rules.golf import Golf

        return (Golf,)

    def coach(self) -> "type[Coach]":
        from game.coach.golf import GolfCoach

        return GolfCoach

    def search(self, variant: "Variant") -> "type[WinSearch]":
        from game.second_chance.chains import ChainWinSearch

        return ChainWinSearch


class TriPeaksFamily(Family):
    games = (("tripeaks", b"TriPeaks", b"clear the peaks in long chains"),)
    has_books = True

    def rules(self) -> "Rules":
        from game.rules.tripeaks import TriPeaks

        return (TriPeaks,)

    def coach(self) -> "type[Coach]":
        from game.coach.golf import TriPeaksCoach

        return TriPeaksCoach

    def search(self, variant: "Variant") -> "type[WinSearch]":
        from game.second_chance.chains import ChainWinSearch

        return ChainWinSearch


class SpiderFamily(Family):
    games = (
        ("spider-1", b"Spider, 1 suit", b"build eight runs, king to ace"),
        ("spider-2", b"Spider, 2 suits", b"harder: runs keep to one suit"),
        ("spider-4", b"Spider, 4 suits", b"hardest: two whole decks"),
    )
    has_books = True

    def rules(self) -> "Rules":
        from game.rules.spider import OneSuit, Spider, TwoSuits

        return OneSuit, TwoSuits, Spider

    def coach(self) -> "type[Coach]":
        from game.coach.spider import SpiderCoach

        return SpiderCoach


class PyramidFamily(Family):
    games = (("pyramid", b"Pyramid", b"take pairs that add up to 13"),)
    has_books = True

    def rules(self) -> "Rules":
        from game.rules.pyramid import Pyramid

        return (Pyramid,)

    def coach(self) -> "type[Coach]":
        from game.coach.pyramid import PyramidCoach

        return PyramidCoach

    def search(self, variant: "Variant") -> "type[WinSearch]":
        from game.second_chance.pyramid import PyramidWinSearch

        return PyramidWinSearch


FAMILIES: "tuple[Family, ...]" = (  # in the title screen's order
    KlondikeFamily(),
    JunctionFamily(),
    FreeCellFamily(),
    GolfFamily(),
    TriPeaksFamily(),
    SpiderFamily(),
    PyramidFamily(),
)


def games() -> "list[tuple[str, bytes, bytes]]":
    return [game for family in FAMILIES for game in family.games]


def title_of(name: str) -> bytes:
    """The title; or nothing, for a name that this version does not know."""
    return b"".join([title for known, title, _ in games() if known == name])


def family_of(name: str) -> Family:
    """A game that is not listed has a family with no rules, and the general coach."""
    for family in FAMILIES:
        if name in [game[0] for game in family.games]:
            return family
    return Family()


def rules_of(name: str) -> "type[Variant]":
    if not title_of(name):
        raise ValueError("no game is called " + name)
    return [rules for rules in family_of(name).rules() if rules.name == name][0]


def variant_named(name: str, house_rules: int = 0) -> "Variant":
    return rules_of(name)(house_rules)


def coach_of(variant: "Variant") -> "type[Coach]":
    from game.coach.choosing import fit_for

    return fit_for(variant, family_of(variant.name).coach())


def search_of(variant: "Variant") -> "type[WinSearch]":
    """The family's search if it was written for just these rules, or else the coach's follower."""
    search = family_of(variant.name).search(variant)
    return search if variant.name in search.written_for else Family().search(variant)
