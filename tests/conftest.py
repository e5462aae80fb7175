import os
import shutil
import sys
from pathlib import Path

# Last on the path, so that the root's code.py cannot hide the standard library's `code`.
ROOT = Path(__file__).resolve().parent.parent
sys.path[:] = [entry for entry in sys.path if Path(entry).resolve() != ROOT] + [str(ROOT)]

import pytest  # noqa: E402
from hypothesis import HealthCheck, settings  # noqa: E402

import tools.sim  # noqa: E402, F401  (it must be the first to import Blinka)

os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
os.environ.setdefault("SDL_AUDIODRIVER", "dummy")

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def micropython():
    program = shutil.which("micropython")
    if program is None:
        assert not os.environ.get("REQUIRE_MICROPYTHON"), "micropython is not on the PATH"
        pytest.skip("needs micropython on the PATH")
    return program


def pytest_collection_modifyitems(items):
    """The soak takes longest, so it starts first, while other workers do the rest."""
    items.sort(key=lambda item: "five_hundred_games" not in item.name)
