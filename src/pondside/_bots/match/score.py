"""What a match's points say: A's share and Elo, their 95% intervals, and when to stop."""

from dataclasses import dataclass, field
from math import inf, log, log10, sqrt
from statistics import NormalDist

_Z = NormalDist().inv_cdf(0.975)
_ERROR_RATE = 0.05
SPRT_BOUND = log((1 - _ERROR_RATE) / _ERROR_RATE)


@dataclass
class Score:
    """A's points, grouped by opening, since the games of one opening are not independent."""

    players: int = 2
    by_opening: list[list[float]] = field(default_factory=list)

    def add(self, points: float) -> None:
        """Count a game: 1, 0.5 or 0. Each opening is played once from every seat, in a row."""
        if self.is_balanced:
            self.by_opening.append([])
        self.by_opening[-1].append(points)

    @property
    def is_balanced(self) -> bool:
        """Whether A has had every seat of every opening so far."""
        return self.games % self.players == 0

    @property
    def games(self) -> int:
        return sum(map(len, self.by_opening))

    def count(self, points: float) -> int:
        return sum(opening.count(points) for opening in self.by_opening)

    @property
    def share(self) -> float:
        return sum(map(sum, self.by_opening)) / self.games

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's interval, for as many independent games as would vary as much as these."""
        share = self.share
        if share in (0, 1):
            margin = _Z**2 / (self.games + _Z**2)
            return (0, margin) if share == 0 else (1 - margin, 1)
        variance = self._variance(share)
        games = share * (1 - share) / variance
        centre = (share + _Z**2 / (2 * games)) / (1 + _Z**2 / games)
        margin = _Z * sqrt(variance + (_Z / (2 * games)) ** 2) / (1 + _Z**2 / games)
        return centre - margin, centre + margin

    def _variance(self, share: float) -> float:
        """Of the score, if `share` is the truth."""
        spread = sum((sum(games) - share * len(games)) ** 2 for games in self.by_opening)
        # One more opening of coin tosses keeps a few like results from seeming certain.
        return (spread + self.players / 4) / self.games**2

    def elo(self, share: float) -> float:
        """A's lead over each rival. Equal players share a table's wins equally."""
        if share in (0, 1):
            return inf if share else -inf
        return 400 * log10((self.players - 1) * share / (1 - share))

    def likelihood(self, low_elo: float, high_elo: float) -> float:
        """The log of how much likelier `high_elo` is than `low_elo`: the SPRT's measure."""
        low, high = (1 / (1 + (self.players - 1) / 10 ** (e / 400)) for e in (low_elo, high_elo))
        middle = (low + high) / 2
        return (high - low) * (self.share - middle) / self._variance(middle)
