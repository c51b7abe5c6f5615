import random

import pytest
from hypothesis import HealthCheck, settings

from nightpost.saves import chance

settings.register_profile("deep", deadline=None, max_examples=1000, suppress_health_check=list(HealthCheck))
settings.register_profile("quick", settings.get_profile("deep"), derandomize=True, max_examples=50)
settings.load_profile("quick")


def pytest_addoption(parser):
    parser.addoption("--dice", default="", help="another seed for every game's dice")
    parser.addoption("--bursts", type=int, default=4, help="of random keys, from each screen")
    parser.addoption("--redraw", action="store_true", help="write the snapshots of the screens anew")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch, request):
    """Each test has a data folder of its own, in English, and dice that are the same on every run."""
    monkeypatch.setenv("NIGHTPOST_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("LC_ALL", "C.UTF-8")
    monkeypatch.delenv("LANGUAGE", raising=False)
    monkeypatch.delenv("TMUX", raising=False)
    monkeypatch.delenv("NO_COLOR", raising=False)
    monkeypatch.chdir(tmp_path)
    seeded = random.Random(request.node.name + request.config.getoption("--dice"))
    monkeypatch.setattr(chance, "fresh_secret", lambda: seeded.randbytes(32).hex())
    return tmp_path / "home"


@pytest.fixture
def quick_encounters(monkeypatch):
    """Barely tuned."""
    from nightpost.core.solo import encounters
    from nightpost.core.solo.quest import fighting

    for name, value in {"WORK": 0, "LEAST_FIGHTS": 0, "BATCH": 1, "REHEARSALS": 1}.items():
        monkeypatch.setattr(encounters, name, value)
    monkeypatch.setattr(fighting, "REHEARSALS", 1)
