"""Rendering a page, and the pages that are the same for everyone."""

import gzip
import re
from functools import partial
from pathlib import Path

from fastapi import APIRouter, HTTPException, Request, Response
from fastapi.responses import JSONResponse, PlainTextResponse, RedirectResponse
from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from pondside._rules.errors import one_of
from pondside._rules.games import GAMES
from pondside._web.assets import accepts_gzip, asset_url

TOPICS = ("rules", "openings", "strategy")
GUIDES = [f"/{game}/{topic}" for game in GAMES for topic in TOPICS]
INDEXED = ["/", *(f"/{game}" for game in GAMES), "/learn", *GUIDES, "/privacy"]
LEARN_VIEWS = ("lesson", "puzzle", "setup")
PAGE_COLOUR = "#faf3e1"
MOVE = re.compile(r"\b[a-q]?\d+(?:[-x][a-q]?\d+)+\b")


def mark_moves(words: Markup) -> Markup:
    """Sets each move apart from the words around it, so that no line breaks inside one."""
    return Markup(MOVE.sub(r'<span class="move">\g<0></span>', str(words)))


templates = Environment(
    loader=FileSystemLoader(Path(__file__).parent / "templates"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
templates.filters.update(mark_moves=mark_moves)
templates.globals.update(games=GAMES, topics=TOPICS, one_of=one_of)

router = APIRouter(include_in_schema=False)
get = partial(router.api_route, methods=["GET", "HEAD"])


def _path_of(request: Request) -> str:
    """The page's address within the site, whatever sub-path the site is served under."""
    return request.url.path.removeprefix(request.scope.get("root_path", ""))


def render(request: Request, template: str, status: int = 200, **context: object) -> Response:
    root: str = request.state.root
    page = templates.get_template(template).render(
        status=status,
        root=root,
        origin=request.state.origin,
        path=_path_of(request),
        asset=partial(asset_url, root),
        **context,
    )
    # A page may hold its visitor's games, so no shared cache may keep it.
    headers = {"Cache-Control": "private, no-cache", "Vary": "Accept-Encoding"}
    content = page.encode()
    if accepts_gzip(request):
        content = gzip.compress(content, compresslevel=5)
        headers["Content-Encoding"] = "gzip"
    return Response(content, status, headers, media_type="text/html")


def openings(game: str) -> dict[int, str]:
    """Where a game begins, for each table size."""
    rules = GAMES[game]
    return {players: str(rules.opening(players)) for players in rules.table_sizes}


@get("/learn")
async def learn(request: Request) -> Response:
    asked = request.query_params
    game = asked.get("game", next(iter(GAMES)))
    if game not in GAMES:
        raise HTTPException(404)
    view = next((view for view in LEARN_VIEWS if view in asked), "front")
    boot = {
        "game": game,
        "titles": {name: rules.title for name, rules in GAMES.items()},
        "openings": openings(game),
    }
    return render(request, f"learn/{view}.html", game=game, title=GAMES[game].title, boot=boot)


async def guide(request: Request) -> Response:
    _, game, topic = _path_of(request).split("/")
    template = f"guides/{game}-{topic}.html"
    return render(request, template, game=game, title=GAMES[game].title, openings=openings(game))


for address in GUIDES:
    get(address)(guide)


@get("/privacy")
async def privacy(request: Request) -> Response:
    return render(request, "privacy.html")


@get("/sitemap.xml")
async def sitemap(request: Request) -> Response:
    site = request.state.origin + request.state.root
    listing = templates.get_template("sitemap.xml").render(site=site, paths=INDEXED)
    return Response(listing, media_type="application/xml")


@get("/robots.txt")
async def robots(request: Request) -> Response:
    # Tables and finished games say `noindex` themselves: a chat app that obeyed a ban here
    # would show no preview of an invitation.
    root = request.state.root
    return PlainTextResponse(
        f"User-agent: *\nDisallow: {root}/_/\nSitemap: {request.state.origin}{root}/sitemap.xml\n"
    )


@get("/favicon.ico")
async def favicon(request: Request) -> Response:
    return RedirectResponse(asset_url(request.state.root, "art/icon-192.png"))


@get("/manifest.webmanifest")
async def manifest(request: Request) -> Response:
    root = request.state.root
    icons = [
        {
            "src": asset_url(root, f"art/icon-{size}.png"),
            "sizes": f"{size}x{size}",
            "type": "image/png",
            "purpose": "any maskable",
        }
        for size in (192, 512)
    ]
    app = {
        "name": "Pondside",
        "description": "Checkers and Chinese Checkers",
        "start_url": f"{root}/",
        "scope": f"{root}/",
        "display": "standalone",
        "background_color": PAGE_COLOUR,
        "theme_color": PAGE_COLOUR,
        "icons": icons,
        "shortcuts": [
            {"name": rules.title, "url": f"{root}/{game}"} for game, rules in GAMES.items()
        ],
    }
    return JSONResponse(app, media_type="application/manifest+json")
