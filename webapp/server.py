"""Serving the app on waitress."""

import logging
import os
import socket
import sys
import webbrowser
from contextlib import suppress
from threading import Thread

import psutil
from waitress.server import create_server

from solver.errors import InputError
from solver.limits import CONNECTIONS, HEAVY_JOBS, LIGHT_JOBS, MAX_REQUEST_BYTES
from webapp.app import create_app
from webapp.serving.workers import Workers

USUAL_PORTS = range(8000, 8020)
EVERYWHERE = ("0.0.0.0", "::")
FREE_THREADS = 8  # never waiting for a worker, so always there for edits
WINDOWS_CONNECTIONS = 500  # select() there watches at most 512 sockets


def serve(host: str, port: int | None, browser: bool, prefix: str = "") -> None:
    """Serve until interrupted. With no port, take the first usual one that is free."""
    listener = listen(host, USUAL_PORTS if port is None else range(port, port + 1))
    prefix = f"/{prefix.strip('/')}".rstrip("/")
    links = [f"http://{name}:{listener.getsockname()[1]}{prefix}/" for name in names_of(host)]
    workers = Workers()
    server = create_server(
        create_app(workers),
        sockets=[listener],
        url_prefix=prefix,
        threads=LIGHT_JOBS + HEAVY_JOBS + FREE_THREADS,
        connection_limit=WINDOWS_CONNECTIONS if os.name == "nt" else CONNECTIONS,
        asyncore_use_poll=True,
        channel_request_lookahead=1,  # lets a job see that its browser has gone
        max_request_body_size=2 * MAX_REQUEST_BYTES,  # below this, the app's own message names the limit
        ident="Ratrace",
    )
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    print(f"Ratrace is at {' and '.join(links)} (Ctrl-C stops it)", file=sys.stderr, flush=True)
    if browser:
        Thread(target=webbrowser.open, args=(links[0],), daemon=True).start()
    try:
        server.run()
    finally:
        workers.stop()


def listen(host: str, ports: range) -> socket.socket:
    """A socket on the first of the ports that can be had."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    for port in ports[:-1]:
        with suppress(OSError):
            return socket.create_server((host, port), family=family)
    try:
        return socket.create_server((host, ports[-1]), family=family)
    except OSError as error:
        raise InputError(f"Cannot listen on {host}, port {ports[-1]}: {error.strerror}.") from error


def names_of(host: str) -> list[str]:
    """What to type in a browser. The network's addresses come first, so that shared links work for others."""
    if host not in EVERYWHERE:
        return [f"[{host}]" if ":" in host else host]
    if host == "::":
        return ["[::1]"]
    addresses = (address for card in psutil.net_if_addrs().values() for address in card)
    names = [address.address for address in addresses if address.family == socket.AF_INET]
    return sorted(names, key=lambda name: name.startswith(("127.", "169.254."))) or ["127.0.0.1"]
