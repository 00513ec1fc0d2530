import gc
import os

import pytest
from hypothesis import HealthCheck, settings

from tests.cast import Table
from tests.postgres import Cluster, programs
from tests.server import Server, new_home
from tests.snapshots import scene
from tests.village import Hamlet

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, max_examples=60, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--installs", action="store_true", help="also install Thrice afresh, which needs the internet")
    parser.addoption("--harder", type=int, default=1, help="multiply the kills and the fuzzer's examples by this")


def pytest_collection_finish():
    gc.freeze()  # Or each full collection walks every module that was imported.
    gc.set_threshold(10_000)


@pytest.fixture
def table(db):
    return scene(Table)


@pytest.fixture
def mixed(table):
    """Skills on 3d6, a timeline on one die, and the Grid on Double. Ilse's sheet is complete."""
    table.settings(preset="custom")
    table.live(table.ilse)
    table.allocate(table.ilse)
    return table


@pytest.fixture
def hamlet(db):
    return scene(Hamlet)


@pytest.fixture
def home(tmp_path):
    """The environment of a Thrice that has never been started."""
    with new_home(tmp_path) as environment:
        yield environment


@pytest.fixture
def laptop(tmp_path):
    """As `home`, and on SQLite whatever the rest of the run is on."""
    with new_home(tmp_path, os.environ | {"DATABASE_URL": ""}) as environment:
        yield environment


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """A real `thrice serve`, shared by tests that each make a campaign of their own in it."""
    with new_home(tmp_path_factory.mktemp("server")) as environment, Server(environment) as running:
        yield running


@pytest.fixture(scope="session")
def cluster():
    if programs() is None:
        pytest.skip("needs PostgreSQL's server")
    with Cluster() as running:
        yield running


@pytest.fixture
def club(cluster, tmp_path):
    """As `home`, and on PostgreSQL whatever the rest of the run is on."""
    with new_home(tmp_path / "club", os.environ | {"DATABASE_URL": cluster.url}) as environment:
        yield environment
