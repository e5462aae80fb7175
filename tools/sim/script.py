"""Carrying out a script's steps in the simulator. They are listed in docs/commands.md."""

import contextlib
import json
import sys
from pathlib import Path

from ..script import Step, save_shot
from .machine import Machine


def run(machine: Machine, steps: list[Step], out: Path) -> None:
    states = sys.stdout
    with contextlib.redirect_stdout(sys.stderr):  # the serial port
        for step in steps:
            match step.verb:
                case "press":
                    machine.press(step.word, step.ms)
                case "tap":
                    machine.tap(step.word, step.ms)
                case "wait":
                    machine.wait(step.ms)
                case "shot":
                    save_shot(machine.picture(), step, out)
                case "cut":
                    machine.cut()
                case "plug":
                    machine.plug()
                case "eject":
                    machine.eject()
                case "unplug":
                    machine.unplug()
                case "state":
                    print(json.dumps(machine.state()), file=states, flush=True)
