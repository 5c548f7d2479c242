import os
import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import pytest

from solver.limits import HEAVY_JOBS
from tests.support import open_maze
from webapp.serving.workers import BusyError


def never():
    return False


def test_an_abandoned_job_is_stopped_and_its_worker_replaced(workers):
    with pytest.raises(BusyError):
        workers.run(partial(time.sleep, 600), True, iter([False, True]).__next__)
    assert workers.run(partial(pow, 2, 5), True, never) == 32


def test_a_worker_that_dies_is_replaced(workers):
    with pytest.raises(BusyError):
        workers.run(partial(os._exit, 1), False, never)
    assert workers.run(partial(pow, 2, 6), False, never) == 64


def test_past_capacity_heavy_work_gets_503_while_light_work_goes_on(workers, client):
    given_up = []
    with ThreadPoolExecutor(HEAVY_JOBS) as threads:
        for seconds in range(600, 600 + HEAVY_JOBS):
            threads.submit(workers.run, partial(time.sleep, seconds), True, lambda: bool(given_up))
        try:
            while workers.heavy.room._value:
                time.sleep(0.01)
            refusal = client.get(f"/api/count?maze={open_maze(9, 11)}")
            light = client.get(f"/api/count?maze={open_maze(2, 3)}")
        finally:
            given_up.append(True)
    assert (refusal.status_code, refusal.headers["Retry-After"]) == (503, "1")
    assert refusal.headers["Cache-Control"] == "no-store"
    assert light.json["paths"]["value"] == "4"


def test_an_answer_is_kept_only_while_the_release_is_the_same(client):
    answer = client.get("/api/paths")
    assert answer.headers["Cache-Control"] == "public, no-cache"
    assert client.get("/api/paths", headers={"If-None-Match": answer.headers["ETag"]}).status_code == 304
    assert client.get("/api/paths", headers={"If-None-Match": 'W/"older"'}).status_code == 200


def test_a_static_file_is_kept_for_ever_only_under_its_own_release(client):
    release = client.get("/").get_etag()[0]
    assert "immutable" in client.get(f"/static/{release}/js/dom.js").headers["Cache-Control"]
    assert "immutable" not in client.get("/static/older/js/dom.js").headers["Cache-Control"]


@pytest.mark.parametrize(
    "path", ["/", "/compare", "/lessons", "/check", "/api/count", "/nowhere", "/?moves=X", "/embed"]
)
def test_only_the_embed_view_may_be_framed_and_nothing_sets_a_cookie(client, path):
    headers = client.get(path).headers
    policy = headers["Content-Security-Policy"]
    assert policy.startswith("default-src 'none'")
    assert "unsafe" not in policy
    assert ("frame-ancestors 'none'" in policy) == (path != "/embed")
    assert "Set-Cookie" not in headers


def test_links_follow_a_path_prefix(client):
    page = client.get("/", base_url="http://localhost/maths/rat/").text
    assert 'href="/maths/rat/static/' in page
    assert page.count('href="/') == page.count('href="/maths/rat/')
