"""A build of release 1.0, made from the project's history, which most figures are measured against."""

import io
import shutil
import subprocess
import sys
import tarfile
import tempfile
from pathlib import Path

from tools.environment import CACHE, NODE_MODULES, ROOT

COMMIT = "de1e9ae"
BUILD = """
import pathlib, sys
sys.path[:0] = [".", "py"]
from tools.site.build import build_site
build_site(pathlib.Path(sys.argv[1]))
"""


def released_site() -> Path:
    site = CACHE / f"site-{COMMIT}"
    if not site.exists():
        print(f"Building {COMMIT}, the baseline ...", file=sys.stderr, flush=True)
        with tempfile.TemporaryDirectory(dir=CACHE) as scratch:
            source = Path(scratch)
            with tarfile.open(fileobj=io.BytesIO(_archive())) as files:
                files.extractall(source, filter="data")
            # With the same runtimes and tables, only Tilescope's own code differs.
            (source / "node_modules").symlink_to(NODE_MODULES.resolve(), target_is_directory=True)
            shutil.copytree(CACHE / "tables", source / ".cache" / "tables")
            subprocess.run([sys.executable, "-c", BUILD, site], cwd=source, check=True)
    return site


def _archive() -> bytes:
    try:
        return subprocess.run(["git", "archive", COMMIT], cwd=ROOT, capture_output=True, check=True).stdout
    except (OSError, subprocess.CalledProcessError):
        sys.exit(
            f"The benchmarks compare with commit {COMMIT}, which git cannot find here. They need a clone "
            "with its history: in a shallow one, run: git fetch --unshallow"
        )
