"""The installed package, its manual and its example."""

import ast
import functools
import hashlib
import http.server
import importlib.metadata
import inspect
import os
import re
import shutil
import subprocess
import sys
import threading
from pathlib import Path

import pytest
from conftest import ROOT

import battleship


def run(*command, folder, env=None):
    done = subprocess.run(list(map(str, command)), cwd=folder, env=env, stdin=subprocess.DEVNULL, capture_output=True,
                          text=True, timeout=600)
    assert done.returncode == 0, done.stdout[-3000:] + done.stderr[-3000:]
    return done.stdout


def shell(program, code):
    """Runs commands of the manual, as a reader with the program and the package installed would."""
    path = os.pathsep.join([str(Path(program.path).parent), str(Path(sys.executable).parent), os.environ["PATH"]])
    return run("bash", "-euo", "pipefail", "-c", code, folder=program.folder,
               env=dict(program.env, PATH=path, OPENBLAS_NUM_THREADS="1"))


def test_it_is_installed_with_its_types_and_the_program_s_version(program):
    assert ROOT not in Path(battleship.__file__).parents
    files = {str(file) for file in importlib.metadata.files("battleship")}
    assert files >= {"battleship/py.typed", "battleship/_engine.pyi"}
    assert all(file.startswith("battleship") and not file.endswith((".h", ".a")) for file in files)
    assert program.run("--version").split()[1] == importlib.metadata.version("battleship") == battleship.__version__


def test_the_stub_names_what_the_engine_has():
    def names_in(body):
        for node in body:
            if isinstance(node, (ast.FunctionDef, ast.ClassDef, ast.AnnAssign)):
                yield node.target.id if isinstance(node, ast.AnnAssign) else node.name
            if isinstance(node, ast.ClassDef):
                yield from names_in(node.body)

    stub = ast.parse(Path(battleship.__file__).with_name("_engine.pyi").read_text())
    engine = vars(battleship._engine)
    members = [name for value in engine.values() if inspect.isclass(value) for name in vars(value)]
    declared, real = (sorted(name for name in names if not name.startswith("_"))
                      for names in (names_in(stub.body), [*engine, *members]))
    assert declared == real


def test_each_public_name_is_in_the_manual_and_has_a_docstring():
    manual = (ROOT / "docs/python.md").read_text()
    for name in battleship.__all__:
        assert re.search(rf"\b{name}\b", manual), name
        value = getattr(battleship, name)
        if inspect.isfunction(value) or getattr(value, "__module__", "").startswith("battleship"):
            assert value.__doc__ and not value.__doc__.startswith(name + "("), name


@pytest.mark.parametrize("page", ["README.md", "docs/python.md"])
def test_the_code_of_the_manual_runs(program, page):
    """A page's Python is one session. A block that starts with a file's name is saved, for the shell's blocks."""
    folder, session = program.folder, ""
    blocks = re.findall(r"(?ms)^```(\S*)\n(.*?)^```", (ROOT / page).read_text())
    for language, code in blocks:
        if language == "python" and (name := re.match(r"# (\w+\.py)\n", code)):
            (folder / name[1]).write_text(code)
        elif language == "python":
            session += code
        elif language == "sh" and page != "README.md":
            shell(program, code)
    output = run(sys.executable, "-W", "error", "-c", session, folder=folder)
    shown = re.findall(r"(?m)^print\(.*\)  # (.*)$", session)
    assert shown and set(shown) <= set(output.splitlines()), output


def test_the_example_learns_and_enters_a_tournament(program):
    (program.folder / "examples").symlink_to(ROOT / "examples")
    train, tournament = re.findall(r"(?m)^\$ (.*network\.npz.*)", (ROOT / "docs/python.md").read_text())
    output = shell(program, train + " --rounds 100 --games 1000")
    assert float(re.search(r"on fresh fleets: (\S+)", output)[1]) <= 47
    ranking = shell(program, tournament + " --games 60 --seed 1")
    assert ranking.index(" net ") < ranking.index(" dfs ") and "forfeits.log" not in ranking


def test_the_benchmark_prints_its_table(tmp_path):
    table = run(sys.executable, ROOT / "bench/env_bench.py", "--rounds", 1, "--steps", 20, folder=tmp_path)
    for row in re.findall(r"(?m)^\| [^|]+ \|", table):
        assert row in (ROOT / "docs/python.md").read_text()
    assert table.count("\n") == 9


def test_the_build_fetches_fmt_if_it_is_missing(tmp_path):
    shutil.copytree("/usr/include/fmt", tmp_path / "fmt-0/include/fmt")
    archive = Path(shutil.make_archive(tmp_path / "fmt", "gztar", tmp_path, "fmt-0"))
    handler = functools.partial(http.server.SimpleHTTPRequestHandler, directory=tmp_path)
    with http.server.HTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        run("cmake", "-S", ROOT, "-B", "build", "-DSKBUILD=2", "-DBATTLESHIP_ENGINE_ONLY=ON", "-DFMT_INCLUDE_DIR=",
            f"-DPython_EXECUTABLE={sys.executable}",
            f"-DBATTLESHIP_FMT_URL=http://127.0.0.1:{server.server_port}/fmt.tar.gz",
            f"-DBATTLESHIP_FMT_SHA256={hashlib.sha256(archive.read_bytes()).hexdigest()}", folder=tmp_path)
        server.shutdown()
    assert "_deps/fmt-src/include" in (tmp_path / "build/compile_commands.json").read_text()
    assert (tmp_path / "build/_deps/fmt-src/include/fmt/format.h").is_file()
