"""Rendering a page, and the pages that are the same for everyone."""

import gzip
from functools import partial
from pathlib import Path

from fastapi import APIRouter, Request, Response
from jinja2 import Environment, FileSystemLoader, StrictUndefined

from pondside._web.assets import accepts_gzip, asset_url, imports_of

templates = Environment(
    loader=FileSystemLoader(Path(__file__).parent / "templates"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)

router = APIRouter(include_in_schema=False)


def render(request: Request, template: str, status: int = 200, **context: object) -> Response:
    root: str = request.state.root
    page = templates.get_template(template).render(
        root=root,
        origin=request.state.origin,
        path=request.url.path.removeprefix(request.scope.get("root_path", "")),
        asset=partial(asset_url, root),
        imports_of=imports_of,
        **context,
    )
    # A page may hold its visitor's games, so no shared cache may keep it.
    headers = {"Cache-Control": "private, no-cache", "Vary": "Accept-Encoding"}
    content = page.encode()
    if accepts_gzip(request):
        content = gzip.compress(content, compresslevel=5)
        headers["Content-Encoding"] = "gzip"
    return Response(content, status, headers, media_type="text/html")
