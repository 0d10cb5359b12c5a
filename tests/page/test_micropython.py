import json
import runpy
import subprocess
from pathlib import Path

from tools.environment import ROOT
from tools.site.app import page_files

SCRIPT = Path(__file__).with_name("shared_rules.py")
RUNNER = """
import { readFileSync } from "node:fs";
import { loadMicroPython } from "@micropython/micropython-webassembly-pyscript/micropython.mjs";
const { files, script } = JSON.parse(readFileSync(0, "utf8"));
const python = await loadMicroPython({ linebuffer: false, stdout: (bytes) => process.stdout.write(bytes) });
for (const [name, text] of Object.entries(files)) {
  python.FS.mkdirTree(`/${name}`.replace(/[^/]*$/, ""));
  python.FS.writeFile(`/${name}`, text);
}
python.runPython(script);
"""


def under_micropython(script):
    job = json.dumps({"files": page_files(), "script": script}).encode()
    ran = subprocess.run(
        ["node", "--input-type=module", "-e", RUNNER], input=job, capture_output=True, cwd=ROOT
    )
    assert ran.returncode == 0, ran.stderr.decode()[-1000:]
    return ran.stdout.decode()


def test_the_shared_rules_behave_the_same_under_micropython(capsys):
    runpy.run_path(str(SCRIPT))
    assert under_micropython(SCRIPT.read_text(encoding="utf-8")) == capsys.readouterr().out


def test_every_page_module_imports_under_micropython():
    paths = [path for path in page_files() if path.endswith(".py") and path != "page/main.py"]
    names = [path.removesuffix(".py").removesuffix("/__init__").replace("/", ".") for path in paths]
    script = f"print(len([__import__(name) for name in {names}]))"
    assert int(under_micropython(script)) == len(names) > 30
