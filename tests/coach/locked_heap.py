"""Following the hints under MicroPython with its heap locked, so that any allocation fails."""

import ast
import functools
import inspect
from pathlib import Path

from tests import yukon
from tools.bench import micropython as runner
from tools.install.contents import files_for
from tools.install.mpy import for_micropython

PROGRAM = """
import micropython, sys
from game.catalogue import coach_of, variant_named
from game.coach.workspace import new_workspace
from game.engine.session import Session

def play(table, coach, moves):
    count = 0
    micropython.heap_lock()
    while True:
        while coach.think():
            pass
        coach.safe_move()
        move = coach.finish_move() if coach.can_finish else coach.hint
        if not move:
            break
        moves[count] = move
        table.play(move)
        coach.moved(move)
        count += 1
    micropython.heap_unlock()
    print((moves[:count], coach.reason()))

name, house_rules, deals = sys.argv[-3:]
if name == "yukon":
    from game.rules.yukon import Yukon
    variant = Yukon()
else:
    variant = variant_named(name, int(house_rules))
workspace = new_workspace()
for deal in range(1, int(deals) + 1):
    table = Session(variant, deal).table
    play(table, coach_of(variant)(table, 1, workspace), [0] * 1000)
"""
ROOT = Path(__file__).parents[2]
_HEAP_TO_COMPILE = 2 * 1024 * 1024


@functools.cache
def _installed():
    extra = {"code.py": PROGRAM, "game/rules/yukon.py": inspect.getsource(yukon)}
    return for_micropython(files_for("pybadge", extra=extra))


def locked_games(micropython, name, house_rules, deals, from_source=False):
    """For each of the first deals: the hints, and the reason why there are no more."""
    arguments = name, str(house_rules), str(deals)
    if from_source:
        done = runner.run(micropython, _HEAP_TO_COMPILE, ROOT, "-c", PROGRAM, *arguments)
    else:
        with runner.folder_of(_installed()) as folder:
            done = runner.run(micropython, runner.HEAP, folder, "code.py", *arguments)
    assert done.returncode == 0, done.stdout + done.stderr
    return [ast.literal_eval(line) for line in done.stdout.splitlines()]
