"""The games: a row for each family. A game's code is loaded only when it is asked for."""

from game.late import fetch, late
from game.portable import TYPE_CHECKING

if TYPE_CHECKING:
    from game.coach.coach import Coach
    from game.engine.variant import Variant
    from game.late import Late
    from game.second_chance.search import WinSearch

_ANY_GAMES_SEARCH = late("game.second_chance.general", "GeneralWinSearch")
_SHEET_GAME = late("game.rules.sheet_game", "SheetGame")


class Game:
    def __init__(
        self, name: str, title: bytes, summary: bytes, rules: "Late", sheet: bytes = b""
    ) -> None:
        """The summary has at most 30 letters. `game_named` adds a sheet's game's packed sheet."""
        self.name, self.title = name, title
        self.summary, self.rules = summary, rules
        self.sheet = sheet


class Family:
    def __init__(
        self,
        *games: Game,
        coach: "Late | None" = None,
        search: "Late | None" = None,
        has_books: bool = True,
    ) -> None:
        """The first game is the usual one. The `search` looks for a second chance.

        A lost book is reported.
        """
        self.games, self.has_books = games, has_books
        self.coach, self.search = coach, search


FAMILIES = (  # of the games that are written in Python, in the title screen's order
    Family(
        Game(
            "klondike",
            b"Klondike",
            b"the classic, a card at a time",
            late("game.rules.klondike", "Klondike"),
        ),
        Game(
            "klondike-3",
            b"Klondike, draw 3",
            b"harder: three cards at a time",
            late("game.rules.klondike", "DrawThree"),
        ),
        coach=late("game.coach.klondike", "KlondikeCoach"),
        search=late("game.second_chance.klondike", "KlondikeWinSearch"),
    ),
    Family(
        Game(
            "junction",
            b"Junction",
            b"128 cards, sevens up to aces",
            late("game.rules.junction", "Junction"),
        ),
        Game(
            "junction-8",
            b"Junction, 8 foundations",
            b"harder: two foundations a suit",
            late("game.rules.junction", "EightFoundations"),
        ),
        Game(
            "junction-pysol",
            b"Junction, aces low",
            b"aces first; runs move together",
            late("game.rules.junction", "AcesFirst"),
        ),
        coach=late("game.coach.junction", "JunctionCoach"),
        search=late("game.second_chance.junction", "JunctionWinSearch"),
    ),
    Family(
        Game(
            "freecell",
            b"FreeCell",
            b"all face up, four spare cells",
            late("game.rules.freecell", "FreeCell"),
        ),
        coach=late("game.coach.freecell", "FreeCellCoach"),
        search=late("game.second_chance.freecell", "FreeCellWinSearch"),
    ),
    Family(
        Game("golf", b"Golf", b"quick: one higher or one lower", late("game.rules.golf", "Golf")),
        coach=late("game.coach.golf", "GolfCoach"),
        search=late("game.second_chance.chains", "ChainWinSearch"),
    ),
    Family(
        Game(
            "tripeaks",
            b"TriPeaks",
            b"clear the peaks in long chains",
            late("game.rules.tripeaks", "TriPeaks"),
        ),
        coach=late("game.coach.golf", "TriPeaksCoach"),
        search=late("game.second_chance.chains", "ChainWinSearch"),
    ),
    Family(
        Game(
            "spider-1",
            b"Spider, 1 suit",
            b"build eight runs, king to ace",
            late("game.rules.spider", "OneSuit"),
        ),
        Game(
            "spider-2",
            b"Spider, 2 suits",
            b"harder: runs keep to one suit",
            late("game.rules.spider", "TwoSuits"),
        ),
        Game(
            "spider-4",
            b"Spider, 4 suits",
            b"hardest: two whole decks",
            late("game.rules.spider", "Spider"),
        ),
        coach=late("game.coach.spider", "SpiderCoach"),
        search=late("game.second_chance.spider", "SpiderWinSearch"),
    ),
    Family(
        Game(
            "pyramid",
            b"Pyramid",
            b"take pairs that add up to 13",
            late("game.rules.pyramid", "Pyramid"),
        ),
        coach=late("game.coach.pyramid", "PyramidCoach"),
        search=late("game.second_chance.pyramid", "PyramidWinSearch"),
    ),
)


def families(mistakes: "list[str] | None" = None) -> "list[Family]":
    """To list every game: sheets join the family that they name, or start one after the rest.

    Each of the owner's sheets that cannot be played adds a line to `mistakes`.
    """
    from game.sheets.listing import all_sheets

    listed = [Family(*family.games) for family in FAMILIES]
    homes = {game.name: family for family in listed for game in family.games}
    sheets = all_sheets(homes, [] if mistakes is None else mistakes)
    for name in list(homes):  # so that "spider" will do for "spider-1"
        homes[name.split("-")[0]] = homes[name]
    heads = [sheet for sheet in sheets if sheet[0] == sheet[3]]
    for name, title, summary, under in heads + [s for s in sheets if s not in heads]:
        if under not in homes:
            homes[under] = Family()
            listed.append(homes[under])
        homes[name] = homes[under]
        homes[name].games += (Game(name, title, summary, _SHEET_GAME),)
    return listed


def games() -> "list[Game]":
    return [game for family in families() for game in family.games]


def written_game(name: str) -> "Game | None":
    """One that is written in Python. Finding it loads nothing."""
    for game in family_of(name).games:
        if game.name == name:
            return game
    return None


def game_named(name: str) -> "Game | None":
    game = written_game(name)
    if game or not name:
        return game
    from game.sheets.listing import sheet_named

    sheet = sheet_named(name)
    return Game(name, sheet[1], sheet[2], _SHEET_GAME, sheet[4]) if sheet else None


def title_of(name: str) -> bytes:
    """The title; or nothing, for a name that this version does not know."""
    game = game_named(name)
    return game.title if game else b""


def family_of(name: str) -> Family:
    """The one whose coach and search a game has. A sheet's has no games, and the general ones."""
    for family in FAMILIES:
        for game in family.games:
            if game.name == name:
                return family
    return Family(has_books=False)


def ships_a_book(name: str) -> bool:
    if written_game(name):
        return family_of(name).has_books
    from game.sheets.listing import is_shipped

    return is_shipped(name)


def variant_named(name: str, house_rules: int = 0) -> "Variant":
    game = game_named(name)
    if not game:
        raise ValueError("no game is called " + name)
    rules = fetch(game.rules)
    variant: "Variant" = rules(name, game.sheet) if game.sheet else rules(house_rules)
    return variant


def coach_of(variant: "Variant") -> "type[Coach]":
    from game.coach.coach import fit_for

    return fit_for(variant, family_of(variant.name).coach)


def search_of(variant: "Variant") -> "type[WinSearch]":
    from game.coach.coach import fit_for

    return fit_for(variant, family_of(variant.name).search, _ANY_GAMES_SEARCH)
