import pytest
from served import command


@pytest.fixture(scope="session")
def server_folder(tmp_path_factory):
    return tmp_path_factory.mktemp("server")


@pytest.fixture(scope="session")
def server(server_folder):
    with command(
        "--max-size", "3", "--allow-host", "Chambers.test", folder=server_folder
    ) as client:
        yield client
