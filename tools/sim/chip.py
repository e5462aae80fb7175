"""What lasts from one of a board's resets to the next, and so outlives a reload."""

import builtins
import functools
from collections.abc import Callable
from types import CodeType
from typing import Any

from .. import DRIVE
from ..specs import Spec
from .drive import Mount, ResetReason

_BACKUP_BYTES = 256


class Chip:
    def __init__(self, spec: Spec, before_reset: "Chip | None" = None) -> None:
        """With no `before_reset`, the power has just come on."""
        self.mount = Mount(spec.circuitpython[0], readonly="storage" in spec.modules)
        self.reset_reason = ResetReason.SOFTWARE if before_reset else ResetReason.POWER_ON
        self.sleep_memory: bytearray = (
            before_reset.sleep_memory if before_reset else bytearray(_BACKUP_BYTES)
        )
        self.booted = "storage" not in spec.modules  # Linux has no boot.py

    def boot(self, load: Callable[[str], Any]) -> None:
        """Run the board's own boot.py, with the modules that `load` gives."""
        if not self.booted:
            self.booted = True
            known = {**vars(builtins), "__import__": lambda name, *_: load(name)}
            exec(_boot_code(), {"__builtins__": known})


@functools.cache
def _boot_code() -> CodeType:
    return compile((DRIVE / "boot.py").read_text("utf-8"), "boot.py", "exec")
