"""`ratrace serve`: the web app."""

import click


@click.command()
@click.option("--host", default="127.0.0.1", show_default=True, help="0.0.0.0 lets a classroom connect.")
@click.option("--port", type=click.IntRange(0, 65535), help="By default 8000, or the next free port.")
@click.option("--no-browser", is_flag=True, help="Do not open the browser.")
@click.option("--prefix", default="", metavar="/PATH", help="The path that a proxy serves the app under.")
def serve(host: str, port: int | None, no_browser: bool, prefix: str) -> None:
    """Serve the app and open it in the browser.

    \b
    Examples:
      ratrace serve --host 0.0.0.0 --port 8080
      ratrace serve --no-browser --prefix /ratrace
    """
    from webapp import server  # not at the top, so that --help need not load Flask

    server.serve(host, port, not no_browser, prefix)
