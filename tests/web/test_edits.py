import pytest

from solver.address import parse_link
from solver.errors import InputError
from webapp.edits import apply_edits


@pytest.mark.parametrize(
    ("before", "edits", "after"),
    [
        ("maze=111", "toggle:0,1", "maze=101"),
        ("maze=111", "wall:0,0;0,1;9,9 open:0,0", "maze=101"),
        ("maze=10-01", "clear", "maze=11-11"),
        ("maze=10-01", "columns:3", "maze=101-011"),
        ("maze=10-01&goal=0,1", "rows:3", "maze=10-01-11&goal=0,1"),
        ("maze=10-01-11&start=2,0&goal=1,1", "rows:1", "maze=10"),
        ("maze=10-11", "goal:0,1 start:1,0", "maze=10-11&start=1,0&goal=0,1"),
        ("step=5&path=2", "find:first", "find=first"),
        ("step=5&path=2", "find:all rows:4", "step=5&path=2"),
        ("", "move:D move:D", "moves=LRUD"),
        ("moves=R", "move:R", "moves=R"),
        ("", "moves:rd", "moves=RD"),
        ("moves=RD&find=first&prune=1", "algo:left-hand", "moves=RDLU&algo=left-hand"),
        ("bug=no-mark", "find:shortest", "find=shortest"),
        ("bug=no-mark", "prune:1", "prune=1"),
        ("bug=no-mark", "bug:", ""),
    ],
)
def test_what_an_edit_does(before, edits, after):
    assert apply_edits(parse_link(before), edits.split()).query() == after


@pytest.mark.parametrize(
    "edits", [["rows:151"], ["rows:0"], ["wall:x"], ["melt"], ["moves:DD"], ["clear"] * 5001]
)
def test_a_bad_edit_is_refused(edits):
    with pytest.raises(InputError):
        apply_edits(parse_link(""), edits)


def test_htmx_gets_the_cells_again_only_after_a_resize(client):
    def post(edit):
        form = {"address": f"edit={edit}", "size": "4x4"}
        return client.post("/edit", data=form, headers={"HX-Request": "true"}).text

    assert "data-cell" not in post("toggle:1,1")
    assert post("rows:5").count("data-cell") == 20
