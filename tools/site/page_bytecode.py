"""Compiles the page's Python, which MicroPython would otherwise do on every visit."""

import gzip
import json
import subprocess
import sys
import tempfile
from importlib import import_module
from pathlib import Path


def packed_page(files: dict[str, str]) -> bytes:
    """Gzipped: a line of JSON that lists each file's path and size, and then their contents."""
    contents = {}
    with tempfile.TemporaryDirectory() as scratch:
        for path, text in files.items():
            if path.endswith(".py"):
                contents[path.removesuffix(".py") + ".mpy"] = _compile(path, text, Path(scratch))
            else:
                contents[path] = text.encode()
    sizes = json.dumps([(path, len(content)) for path, content in contents.items()])
    return gzip.compress(b"".join([sizes.encode(), b"\n", *contents.values()]), mtime=0)


def _compile(path: str, text: str, scratch: Path) -> bytes:
    source, output = scratch / "module.py", scratch / "module.mpy"
    source.write_text(text, encoding="utf-8")
    # The package's own function, which knows where its program is on each platform.
    compiler = import_module("mpy_cross").run(
        "-s", path, "-o", str(output), str(source), stderr=subprocess.PIPE
    )
    _, complaint = compiler.communicate()
    if compiler.returncode:
        sys.exit(f"MicroPython cannot compile {path}:\n{complaint.decode()}")
    return output.read_bytes()
