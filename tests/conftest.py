import pytest

from webapp.app import create_app
from webapp.serving.workers import Workers


@pytest.fixture(scope="session")
def workers():
    workers = Workers()
    yield workers
    workers.stop()


@pytest.fixture(scope="session")
def app(workers):
    app = create_app(workers)
    app.testing = True
    return app


@pytest.fixture
def client(app):
    return app.test_client()
