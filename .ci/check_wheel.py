"""The wheel holds every file of the source, data included, and nothing else."""

import subprocess
import sys
from zipfile import ZipFile

listed = subprocess.check_output(["git", "ls-files", "-z", "core", "saves", "tui"], encoding="utf-8")
source = {f"nightpost/{path}" for path in listed.split("\0") if path}
packed = {path for path in ZipFile(sys.argv[1]).namelist() if ".dist-info/" not in path}
if source != packed:
    sys.exit(f"Not in the wheel: {sorted(source - packed)}\nNot in the source: {sorted(packed - source)}")
