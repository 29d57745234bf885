import re
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]


@pytest.mark.parametrize("page", ["debug.md", "deboguer.md", "python.md"])
def test_the_manuals_python_runs(page, tmp_path):
    blocks = re.findall(r"```python\n(.*?)```", (ROOT / "docs" / page).read_text(), re.DOTALL)
    (tmp_path / "page.py").write_text("\n".join(blocks))
    subprocess.run([sys.executable, "page.py"], cwd=tmp_path, check=True)
    assert list(tmp_path.glob("*.html"))


def test_the_notebook_runs_and_shows_its_pictures(tmp_path):
    command = [sys.executable, "-m", "nbconvert", "--execute", "--to=html", "--template=basic"]
    subprocess.run(
        [*command, f"--output-dir={tmp_path}", ROOT / "examples/notebook.ipynb"], check=True
    )
    browser = ["node", ROOT / "tests/browser/notebook.js", tmp_path / "notebook.html"]
    subprocess.run(browser, check=True)
