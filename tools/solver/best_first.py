"""The desktop's best-first search, which keeps every position that it meets."""

import heapq
from collections.abc import Hashable, Iterable
from itertools import count
from typing import Generic, TypeVar

from .effort import Effort
from .position import Line

State = TypeVar("State")


class BestFirst(Generic[State]):
    """A family gives the moves, and the key and cost of each position that they lead to."""

    def successors(self, state: State) -> Iterable[State]:
        raise NotImplementedError

    def key(self, state: State) -> Hashable:
        raise NotImplementedError

    def cost(self, state: State) -> int:
        raise NotImplementedError

    def win(self, state: State) -> Line:
        """The moves that led here, if the game is won."""
        raise NotImplementedError

    def queue(self, state: State) -> int:
        """Queues are served in turn, so that one hopeless corner cannot take all the effort."""
        return 0

    def search(self, start: State, effort: Effort) -> Line:
        """A winning line, or None if every position was visited."""
        seen, order = set(), count(0, -1)  # the newest position wins a tie
        queues = {0: [(0, 0, start)]}
        turn = 0
        while queues:
            effort.spend()
            turn = max((queue for queue in queues if queue < turn), default=max(queues))
            _, _, parent = heapq.heappop(queues[turn])
            if not queues[turn]:
                del queues[turn]
            for state in self.successors(parent):
                if (key := self.key(state)) not in seen:
                    seen.add(key)
                    if line := self.win(state):
                        return line
                    waiting = self.cost(state), next(order), state
                    heapq.heappush(queues.setdefault(self.queue(state), []), waiting)
        return None
