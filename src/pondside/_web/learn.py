"""The private routes behind the Learn page: replay, opinion, review, puzzles, lessons and PDN."""

from datetime import UTC, date, datetime
from functools import partial
from typing import Annotated, TypeVar

from fastapi import APIRouter, Body, HTTPException, Request, Response
from pydantic import BaseModel, Field
from starlette.requests import ClientDisconnect

from pondside._coach.course import MAX_MOVES, Course, follow
from pondside._coach.lessons import lesson_for
from pondside._coach.opinion import think_opinion
from pondside._coach.puzzles import attempt, puzzle_of_the_day, puzzles_of
from pondside._coach.subject import subject_for
from pondside._coach.thought import Thought, in_slices
from pondside._rules.games import GAMES, starting_position
from pondside._rules.pdn.kinds import game_of_position
from pondside._rules.pdn.writer import record_of, write_pdn
from pondside._rules.position import Position
from pondside._service.service import Service, Visitor
from pondside._tables.names import seat_names
from pondside._tables.refusal import RefusedError
from pondside._web.answers import answer
from pondside._web.visitor import AnyVisitor, TheService

_T = TypeVar("_T")

_MOST_PUZZLE_MOVES = 20
_MOST_TAGS = 100

router = APIRouter(prefix="/_", include_in_schema=False)


class GameSoFar(BaseModel):
    game: str | None = None
    players: int | None = None
    start: str | None = None
    moves: list[str] = Field([], max_length=MAX_MOVES)

    @property
    def position(self) -> Position:
        game = self.game or game_of_position(self.start or "")
        return starting_position(game, self.players, self.start)


class GameToWrite(GameSoFar):
    tags: dict[str, str] = Field({}, max_length=_MOST_TAGS)


@router.post("/replay")
async def replay(body: GameSoFar, service: TheService, visitor: AnyVisitor) -> Response:
    course = await _follow(service, visitor, body)
    positions, end = [game.position for game in course.games], course.games[-1]
    return answer(
        {
            "game": end.name,
            "players": end.players,
            "start": str(positions[0]),
            "moves": course.moves,
            "positions": [
                {"position": str(each), "seat": each.seat, "scores": each.scores}
                for each in positions
            ],
            "legal_moves": end.legal_moves,
            "outcome": end.outcome,
        }
    )


@router.post("/opinion")
async def opinion(body: GameSoFar, service: TheService, visitor: AnyVisitor) -> Response:
    course = await _follow(service, visitor, body)
    return answer(await _think(service, visitor, think_opinion(course.games[-1])))


@router.get("/games/{game_id}/review")
async def review_finished(game_id: str, service: TheService, visitor: AnyVisitor) -> Response:
    spend = partial(service.limits.reviews.spend_as, visitor.address, visitor.player)
    return answer(await service.reviews.of_finished(game_id, visitor.who, spend))


@router.post("/review")
async def review_brought(body: GameSoFar, service: TheService, visitor: AnyVisitor) -> Response:
    spend = partial(service.limits.reviews.spend_as, visitor.address, visitor.player)
    return answer(await service.reviews.of_brought(body.position, body.moves, visitor.who, spend))


@router.get("/puzzles/{game}")
async def puzzles(game: str, day: date | None = None) -> Response:
    kinds = subject_for(_known(game)).PUZZLE_KINDS
    listed = [
        {"id": name, "kind": puzzle.kind, "title": kinds[puzzle.kind].title, "stars": puzzle.stars}
        for name, puzzle in puzzles_of(game).items()
    ]
    today = puzzle_of_the_day(game, day or datetime.now(UTC).date())
    return answer({"today": today.id, "puzzles": listed})


@router.post("/puzzles/{game}/{puzzle_id}")
async def try_puzzle(
    game: str,
    puzzle_id: str,
    moves: Annotated[list[str], Body(embed=True, max_length=_MOST_PUZZLE_MOVES)],
    service: TheService,
    visitor: AnyVisitor,
) -> Response:
    service.limits.positions.spend_as(visitor.address, visitor.player)
    if not (puzzle := puzzles_of(_known(game)).get(puzzle_id)):
        raise HTTPException(404)
    return answer(attempt(game, puzzle, moves))


@router.get("/lessons/{game}")
async def lesson(game: str) -> Response:
    return answer(lesson_for(_known(game)))


@router.post("/pdn")
async def read_file(request: Request, service: TheService, visitor: AnyVisitor) -> Response:
    service.limits.uploads.spend_as(visitor.address, visitor.player)
    try:
        games = await service.uploads.read(await request.body())
    except ClientDisconnect:
        raise RefusedError("bad-request", "The file did not arrive whole.") from None
    return Response(games, headers={"Cache-Control": "no-store"}, media_type="application/json")


@router.get("/games/{game_id}/pdn")
async def download(
    request: Request, game_id: str, service: TheService, visitor: AnyVisitor
) -> Response:
    finished = await service.archive.game(game_id)
    game = await service.replayed(visitor, finished.game)
    ended = datetime.fromtimestamp(finished.ended_at, UTC)
    tags = {
        "Event": "Pondside game",
        "Site": f"{request.state.origin}{request.state.root}/g/{game_id}",
        "Date": f"{ended:%Y.%m.%d}",
    }
    record = record_of(game.start, game.moves, game.outcome, seat_names(finished.game.seats), tags)
    return _pdn_file(write_pdn(record), f"{game.name}-{ended:%Y-%m-%d}-{game_id[:6]}")


@router.post("/pdn/write")
async def write_file(body: GameToWrite, service: TheService, visitor: AnyVisitor) -> Response:
    course = await _follow(service, visitor, body)
    end = course.games[-1]
    record = record_of(course.games[0].position, course.moves, end.outcome, tags=body.tags)
    return _pdn_file(write_pdn(record), end.name)


def _pdn_file(text: str, name: str) -> Response:
    headers = {"Content-Disposition": f'attachment; filename="{name}.pdn"'}
    data = text.encode(errors="replace")
    return Response(data, headers=headers, media_type="application/x-pdn; charset=utf-8")


async def _follow(service: Service, visitor: Visitor, body: GameSoFar) -> Course:
    service.limits.positions.spend_as(visitor.address, visitor.player)
    return await _think(service, visitor, follow(body.position, body.moves))


async def _think(service: Service, visitor: Visitor, thought: Thought[_T]) -> _T:
    result = await service.thinker.result(in_slices(thought), visitor.who, "hint")
    assert result is not None
    return result


def _known(game: str) -> str:
    if game not in GAMES:
        raise HTTPException(404)
    return game
