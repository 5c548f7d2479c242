"""A page of the trace as JSON. static/js/player/frame.js describes the same shapes, and folds them."""

import json
from collections.abc import Iterator
from itertools import islice
from typing import Any

from solver.maze import Maze
from solver.numbers import digits
from solver.search import Search
from solver.tracing import Event, Frame, trace
from solver.tracing.frame import Call, Entry, Node
from solver.tracing.lookahead import Lookahead

Json = dict[str, Any]


def page_json(maze: Maze, search: Search, frame: Frame, limit: int) -> str:
    """The frame and the events that follow it. The frame is left at the page's end."""
    foresees = search.algo == "backtrack" and not search.bug
    lookahead = Lookahead(maze, search.moves, frame) if foresees else None
    promising = lookahead.at(len(frame.stack)).promising_depth() if lookahead else None
    page: Json = {"route": frame.route, "frame": frame_json(frame, promising), "events": []}
    for event in islice(trace(maze, search, frame), limit):
        if not page["events"] and event.kind != "return":  # a return belongs to the call that it ends
            page["route"] = frame.route
        page["events"].append(event_json(event, frame, lookahead))
    page["more"] = bool(frame.stack or frame.queue) and not frame.ended
    return json.dumps(page, separators=(",", ":"))


def event_json(event: Event, frame: Frame, lookahead: Lookahead | None) -> Json:
    fields: Json = {"kind": event.kind, "cell": event.cell}
    if event.move:
        fields["move"] = event.move
    if event.why:
        fields["why"] = event.why
    if lookahead and event.kind == "call":
        depth = len(frame.stack)
        fields["promising"] = (
            lookahead.at(depth - 1).allows(event.cell)
            if depth > 1
            else lookahead.at(1).promising_depth() == 1
        )
    return fields


def frame_json(frame: Frame, promising: int | None) -> Json:
    stack = [
        call_json(call, None if promising is None else at < promising) for at, call in enumerate(frame.stack)
    ]
    return {
        "step": digits(frame.step),
        "calls": digits(frame.calls),
        "paths": digits(frame.paths),
        "ended": frame.ended,
        "stack": stack,
        "marks": sorted(frame.marks),
        "best": frame.best,
        "queue": [entry.cell for entry in live_queue(frame)],
        "reached": [{**entry._asdict(), "step": digits(entry.step)} for entry in frame.reached.values()],
        "heading": frame.heading,
        "walked": sorted(frame.walked),
        "tree": frame.tree and node_json(frame.tree),
    }


def live_queue(frame: Frame) -> Iterator[Entry]:
    return (entry for entry in sorted(frame.queue) if frame.reached[entry.cell] == entry)


def call_json(call: Call, promising: bool | None) -> Json:
    return {
        "cell": call.cell,
        "move": call.move,
        "step": digits(call.step),
        "callsBefore": digits(call.calls_before),
        "pathsBefore": digits(call.paths_before),
        "tried": call.tried,
        "phase": call.phase,
        "promising": promising,
        "children": [node_json(node) for node in call.children],
    }


def node_json(node: Node) -> Json:
    return {
        "move": node.move,
        "step": digits(node.step),
        "calls": digits(node.calls),
        "paths": digits(node.paths),
        "children": [node_json(child) for child in node.children],
        "why": node.why,
    }
