"""The web app and the command line: they parse, call the solver and render."""
