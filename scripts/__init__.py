"""Commands for working on Ratrace. Run each from the top folder, as `python -m scripts.NAME`."""
