import os
from pathlib import Path

import pytest
from batches import write_folder

DATA = Path(os.environ.get("COMITY_DATA", Path(__file__).parents[2] / "shared" / "data"))


@pytest.fixture(scope="session")
def data():
    """The folder of public corpora. A test that asks for it is skipped where it is absent."""
    if not DATA.is_dir():
        pytest.skip("set COMITY_DATA to the folder of public corpora")
    return DATA


@pytest.fixture
def any_cpu_has_bf16(monkeypatch):
    """Tiny models are quick even where it is imitated."""
    monkeypatch.setattr("comity.training.loop._cpu_has_bf16", lambda: True)


@pytest.fixture
def case_folder(tmp_path, monkeypatch):
    """A folder of two judgments with an empty file between them, under the working folder."""
    monkeypatch.chdir(tmp_path)
    folder = write_folder(Path("cases"), ["Abara", "Corvin"])
    (folder / "Blank.txt").touch()
    return folder
