"""Speed and balance: `python tests/bench [NAME...]`, for the files of this folder."""

import importlib
import os
import platform
import sys
import tempfile
from pathlib import Path

if __name__ == "__main__":
    sys.path.append(str(Path(__file__).parents[1]))
    print(f"Python {platform.python_version()}, {platform.system()} {platform.machine()}, {os.cpu_count()} cores")
    with tempfile.TemporaryDirectory() as home:
        os.environ["NIGHTPOST_HOME"] = home
        for name in sys.argv[1:] or (
            "engine",
            "programs",
            "screen",
            "scaling",
            "chronicle",
            "encounters",
            "one_liners",
        ):
            importlib.import_module(name).main()
