import pytest


@pytest.fixture
def folder(tmp_path):
    (path := tmp_path / "données et résultats").mkdir()
    return path
