"""How answers reach many browsers at once: the server, its workers, and the headers."""
