"""The routes. Each parses the address, calls the solver through a worker, and renders."""
