"""How soon every screen of every game comes on emulated firmware, and how soon moves show."""

import functools
from collections.abc import Iterator
from pathlib import Path

from game.catalogue import written_game
from game.progress.journal import UNDO
from game.save.ring import FILE_NAME

from ..arguments import GAME_NAMES
from ..emulator.drive import installed_drive
from ..emulator.firmware import Firmware, read_firmware
from ..install.link import link
from ..install.mpy import precompile
from ..solver.hints import follow_hints
from .plan import TAP_MS, Plan, Played, Tap, Think, booked_deals, planning, save_with
from .program import benchmark_files
from .stopwatch import TimedHandheld

Times = dict[str, int]  # in milliseconds, by what was timed

_ANSWER_MS = 300
_LONGEST_BENCHMARK_MS = 120_000
_FROM_THE_MENU = (
    "title",
    "options",
    "statistics",
    "medals",
    "deals",
    "retry",
    "number",
    "help",
    "lesson",
    "watch",
)
_DEALS_TRIED = range(10_000, 10_010)  # for one that hints lose


@functools.cache
def _installed(file: Path) -> tuple[Firmware, bytearray]:
    firmware = read_firmware(file)
    return firmware, installed_drive(firmware)


def times_of(file: Path, game: str) -> Times:
    times: Times = {}
    for plan in plans_for(_installed(file)[0].board.board_id, game):
        handheld = TimedHandheld(*_installed(file), {FILE_NAME: plan.save})
        if handheld.ready["game"] == game:
            times.setdefault("start", round(handheld.ready["ms"]))
        times |= _follow(handheld, plan)
    return times | _moves(file, game)


def plans_for(board: str, game: str) -> Iterator[Plan]:
    """They start from the middle of a game, from its last move, and from where hints lose it."""
    given_up, kept = booked_deals(game)[:2]
    earlier = Played(game, given_up, lambda proof: proof[:1])
    half = Played(game, kept, lambda proof: proof[: len(proof) // 2])
    other = next(name for name in GAME_NAMES if name != game)
    aside = Played(other, booked_deals(other)[0], lambda proof: proof[:-1])
    with planning(board, save_with(board, earlier, half, aside)) as plan:
        yield plan.think(500).turn_to(game).timed("change")
    with planning(board, save_with(board, aside, earlier, half)) as plan:
        plan.think(800).press("start").timed().press("b").timed("back")
        for screen in _FROM_THE_MENU:
            if screen == "lesson" and not written_game(game):
                continue
            plan.think(500).open(screen).timed().leave()
            if screen == "options":
                plan.timed("table")
        plan.think(500).press("start").pick("New deal").timed().pick("Yes").timed("deal")
        plan.think(500).open("check").timed()
        yield plan
    with planning(board, plan.save) as plan:
        yield plan.think(500).open("searching").timed("searching")
    nearly_won = Played(game, kept, lambda proof: [*proof, UNDO])
    with planning(board, save_with(board, nearly_won)) as plan:
        yield plan.think(500).choose("Redo").timed().think(1000).press("a").timed()
    for deal in _DEALS_TRIED:
        won, moves = follow_hints(game, deal)
        if not won:
            lost = Played(game, deal, lambda _, moves=moves: [*moves, UNDO])  # type: ignore[misc]
            with planning(board, save_with(board, lost)) as plan:
                plan.choose("Redo").think(500).press("start")
                yield plan.timed() if plan.screen != "menu" else plan
            return


def _follow(handheld: TimedHandheld, plan: Plan) -> Times:
    times = {}
    for step in plan.steps:
        match step:
            case Tap(button, _, opens) if opens:
                times[opens] = handheld.open_screen(button)
                handheld.rest(_ANSWER_MS)
            case Tap(button):
                handheld.tap(button, TAP_MS)
                handheld.rest(_ANSWER_MS)
            case Think(ms, most_ms):
                handheld.wait(ms)
                handheld.rest(most_ms)
        handheld.check()
    return times


def _moves(file: Path, game: str) -> Times:
    """These come from the board's own benchmark, which presses while the coach is thinking."""
    firmware, image = _installed(file)
    source = benchmark_files(
        firmware.board.board_id, None, heap=0, games=0, on_board=True, names=[game]
    )
    handheld = TimedHandheld(firmware, image, precompile(link(source)))
    handheld.run(
        handheld.ms + _LONGEST_BENCHMARK_MS, lambda: "_worst_ms" in handheld.lines[-1]["serial"]
    )
    handheld.check()
    words = (line["serial"].split() for line in handheld.lines)
    figures = {row[1]: row[2] for row in words if row[0] == "bench"}
    return {kind: int(figures[f"{game}_{kind}_median_ms"]) for kind in ("cursor", "move")}


def table_of(times: dict[str, Times]) -> str:
    """A row for each thing timed, with the slowest first, and a column for each game."""
    games = list(times)
    rows = {
        name: [times[game].get(name, 0) for game in games]
        for each in times.values()
        for name in each
    }
    widths = [max(len(game), len("1000")) + 2 for game in games]
    lines = [("", games)]
    lines += [
        (name, [str(ms or "-") for ms in rows[name]])
        for name in sorted(rows, key=lambda name: -max(rows[name]))
    ]
    return "\n".join(
        name.ljust(len("celebration")) + "".join(map(str.rjust, cells, widths))
        for name, cells in lines
    )
