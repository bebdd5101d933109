"""Keeps the page to this machine, and to itself."""

from aiohttp import web
from aiohttp.typedefs import Handler

OWN_NAMES = ("127.0.0.1", "localhost")
HEADERS = {
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
    "font-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


@web.middleware
async def own_page_only(request: web.Request, handler: Handler) -> web.StreamResponse:
    """Another site can make a browser call loopback, under its own Origin, or through DNS under its own Host."""
    _, port = request.get_extra_info("sockname", ("", 0))
    hosts = [f"{name}:{port}" for name in OWN_NAMES]
    if port == 80:  # Which a browser leaves out.
        hosts += OWN_NAMES
    host = request.headers.get("Host")
    if host not in hosts or request.headers.get("Origin") not in (None, f"http://{host}"):
        raise web.HTTPForbidden(text="The demo answers only its own page, on this machine.")
    return await handler(request)


async def add_headers(request: web.Request, response: web.StreamResponse) -> None:
    response.headers.update(HEADERS)
    response.headers.setdefault("Cache-Control", "no-cache")
