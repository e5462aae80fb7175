"""Which cards can go home, and which safely, looked up rather than worked out each time."""

from game.coach.safe import is_safe
from game.engine.cards import ONE_RANK
from game.engine.table import Table
from game.engine.variant import Variant


class Foundations:
    """One state of the foundations. Each is built once, so its answers are looked up."""

    def __init__(self, variant: Variant, at_home: bytes, built: dict[bytes, "Foundations"]) -> None:
        table = Table(variant)
        table.at_home[:] = at_home
        cards = [card for card in range(ONE_RANK, len(at_home)) if at_home[card] < variant.decks]
        self.ready = {card for card in cards if table.goes_home(card)}
        self.safe = {card for card in self.ready if is_safe(table, card)}
        self._variant, self._at_home, self._built = variant, at_home, built

    def after(self, card: int) -> "Foundations":
        at_home = (
            self._at_home[:card] + bytes([self._at_home[card] + 1]) + self._at_home[card + 1 :]
        )
        if at_home not in self._built:
            self._built[at_home] = Foundations(self._variant, at_home, self._built)
        return self._built[at_home]
