"""The firmware of a PicoSystem with a 160x128 screen, as far as the benchmark needs it.

The game's clock moves only when it sleeps or looks at the buttons, so every run is the same. It
starts just short of its wrap.
"""

import builtins
import gc
import sys
import time

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_TICKS_MASK = (1 << 29) - 1
_SHORTEST_NAP_MS = 20
_TURN_MS = 8


class _Namespace:
    def __init__(self, **names: object) -> None:
        for name, value in names.items():
            setattr(self, name, value)


class _Board:
    board_id = "pimoroni_picosystem"
    DISPLAY = _Namespace(width=160, height=128, root_group=None, refresh=lambda: True)

    def __getattr__(self, pin: str) -> str:
        return pin


class _Clock:
    ms = _TICKS_MASK - 65535

    def ticks_ms(self) -> int:
        return self.ms

    def monotonic_ns(self) -> int:
        return time.ticks_us() * 1000  # type: ignore[attr-defined]

    def sleep(self, _seconds: float) -> None:
        self.ms = self.ms + _SHORTEST_NAP_MS & _TICKS_MASK


def _no_event(_event: object) -> bool:
    _CLOCK.ms = _CLOCK.ms + _TURN_MS & _TICKS_MASK
    return False


def _keys(*_pins: object, **_options: object) -> _Namespace:
    return _Namespace(events=_Namespace(get_into=_no_event, overflowed=False))


_CLOCK = _Clock()
_MODULES = {
    "board": _Board(),
    "builtins": builtins,
    "gc": gc,
    "keypad": _Namespace(Keys=_keys, Event=_Namespace),
    "microcontroller": _Namespace(nvm=None),
    "os": _Namespace(uname=lambda: _Namespace(sysname="unix"), urandom=bytes, listdir=lambda _: []),
    "pwmio": _Namespace(
        PWMOut=lambda pin, variable_frequency: _Namespace(frequency=0, duty_cycle=0)
    ),
    "storage": _Namespace(getmount=lambda path: _Namespace(readonly=True)),
    "supervisor": _Namespace(
        runtime=_Namespace(usb_connected=False, run_reason="startup"),
        RunReason=_Namespace(SUPERVISOR_RELOAD="reload"),
        ticks_ms=_CLOCK.ticks_ms,
    ),
    "time": _CLOCK,
}


def load(name: str) -> object:
    if name not in _MODULES:
        raise ImportError(name)
    return _MODULES[name]


def collect_after_imports() -> None:
    """CircuitPython does so, in py/builtinimport.c, which keeps what is loaded close together."""
    usual = builtins.__import__

    def collecting(
        name: str, scope: "Any" = None, inner: "Any" = None, names: "Any" = (), level: int = 0
    ) -> object:
        loaded = len(sys.modules)
        module = usual(name, scope, inner, names, level)
        if len(sys.modules) > loaded:
            gc.collect()
        return module

    builtins.__import__ = collecting  # type: ignore[assignment]
