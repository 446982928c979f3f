"""A review of a whole game: who was ahead, each move's mark, and the moments that mattered."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from pondside._coach.course import Course
from pondside._coach.hints import analyse
from pondside._coach.judgement import Judgement, judge
from pondside._coach.measures import FAULTS, Fault, measure_for
from pondside._coach.moments import FAULT_WORDS, MOMENTS, Moment, find_moments, regret, worst_first
from pondside._coach.reason import all_of, count
from pondside._coach.thought import Thought, in_slices
from pondside._engines.engine import Budget, engine_for
from pondside._rules.move import Move

# Seconds of search, turned into nodes, so that a busy server makes the same review.
_FIRST_LOOK = 1.6  # for all the moves
_SECOND_LOOK = 0.8  # for those that seemed worst, before anyone is told so
_SHORTEST_SEARCH, _LONGEST_SEARCH = 0.004, 0.08
_AFTER_FIRST_LOOK, _AFTER_SECOND_LOOK = 0.7, 0.95  # on the progress bar
_STANDINGS_A_SLICE = 50


@dataclass(frozen=True)
class Note:
    seat: int
    move: Move
    mark: Fault | Literal["good"] | None
    comment: str | None
    better: Move | None


@dataclass(frozen=True)
class SeatReview:
    summary: str
    moments: list[Moment]


@dataclass(frozen=True)
class Review:
    measure: str
    graph: list[tuple[float, ...]]  # each seat's standing, before each move and after the last
    moves: list[Note]
    seats: list[SeatReview]


def think_review(course: Course) -> Iterator[float | Review]:
    """The share that is done, after each slice of thought, and the review last."""
    reviewer = _Reviewer(course)
    for review in in_slices(reviewer.review()):
        yield review or reviewer.progress


class _Reviewer:
    def __init__(self, course: Course) -> None:
        self.progress = 0.0
        self._course, self._end = course, course.games[-1]
        self._measure = measure_for(self._end)
        self._seats = range(1, self._end.players + 1)
        self._judged: dict[int, Judgement] = {}

    def review(self) -> Thought[Review]:
        indexes = range(len(self._course.moves))
        yield from self._look(indexes, _FIRST_LOOK, _AFTER_FIRST_LOOK)
        worst = [index for seat in self._seats for index in worst_first(self._of(seat))[:MOMENTS]]
        yield from self._look(worst, _SECOND_LOOK, _AFTER_SECOND_LOOK)
        numbers = {index: self._course.number_of(index) for index in indexes}
        seats = []
        for seat in self._seats:
            moments = yield from find_moments(self._of(seat), numbers)
            seats.append(SeatReview(self._summary(seat), moments))
        praised = {m.index: m.hint.reason for s in seats for m in s.moments if m.mark == "good"}
        notes = []
        for index in indexes:
            notes.append(self._note(index, praised.get(index)))
            if notes[-1].better:
                yield
        return Review(self._measure.name, (yield from self._graph()), notes, seats)

    def _look(self, indexes: Sequence[int], seconds: float, until: float) -> Thought[None]:
        for done, index in enumerate(indexes):
            budget = self._budget(seconds / (2 * len(indexes)))
            game, move = self._course.games[index], self._course.moves[index]
            self._judged[index] = yield from judge(game, move, budget)
            self.progress += (until - self.progress) / (len(indexes) - done)

    def _budget(self, seconds: float) -> Budget:
        seconds = min(max(seconds, _SHORTEST_SEARCH), _LONGEST_SEARCH)
        return Budget(int(engine_for(self._end.name).NODES_A_SECOND * seconds))

    def _of(self, seat: int) -> dict[int, Judgement]:
        return {index: each for index, each in self._judged.items() if each.game.seat == seat}

    def _summary(self, seat: int) -> str:
        choices = [each for each in self._of(seat).values() if each.other is not None]
        if not choices:
            return "You had no choices to make."
        faults = Counter(each.fault for each in choices)
        made = tuple(
            count(faults[fault], FAULT_WORDS[fault].removeprefix("a "))
            for fault in FAULTS
            if faults[fault]
        )
        found = all_of(made) if made else "no mistakes"
        summary = f"Hops checked your {count(len(choices), 'choice')}, and found {found}."
        if made and faults[None] > 1:
            summary += f" The other {faults[None]} were good!"
        return summary

    def _note(self, index: int, praise: str | None) -> Note:
        judged = self._judged[index]
        seat, move = judged.game.seat, self._course.moves[index]
        if fault := judged.fault:
            return Note(seat, move, fault, regret(judged), judged.best.move)
        return Note(seat, move, "good" if praise else None, praise, None)

    def _graph(self) -> Thought[list[tuple[float, ...]]]:
        scores = [self._judged[index].best.score for index in range(len(self._judged))] + [0]
        if not self._end.outcome:
            scores[-1] = (yield from analyse(self._end, self._budget(_LONGEST_SEARCH))).score
        graph = []
        for game, score in zip(self._course.games, scores, strict=True):
            graph.append(self._measure.standing(game, score))
            if len(graph) % _STANDINGS_A_SLICE == 0:
                yield
        return graph
