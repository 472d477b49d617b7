"""Runs the commands on a page of the manual as a reader would, from top to bottom in an empty folder.

An `sh` block is run as a script. In a `console` block each command is run with no input, and a server is left running
for the commands after it. Commands that build, install or measure are only checked against the files that they name.
"""

import contextlib
import json
import os
import re
import shlex
import signal
import subprocess
import sys
from pathlib import Path

from harness import PARLOUR, PATIENCE, PROGRAM, ROOT, wait_for

OTHER_LANGUAGES = {"", "text", "json", "cpp", "cmake", "python", "base-exchange", "extended-exchange",
                   "encryption-example"}
RUNNABLE = re.compile(r"(battleship|parlour|\./run(?! site)|curl|printf|echo)( |$)")
USES_NETWORK = re.compile(r"\b(serve|host|join|resume|curl|listener|initiator)\b")
# If its block has started no server, such a command gets this one.
SERVER_FOR = {r"^curl ": "battleship serve", r"^\S+ join ": "battleship host --bot dfs"}
IS_SERVING = re.compile(r"^(listening|web) on ", re.MULTILINE)


def enter_own_network():
    """Starts this script again in a network namespace, where the default ports are free and nothing can get out."""
    unshare = ["unshare", "--map-root-user", "--net", "sh", "-c", 'ip link set lo up && exec "$@"', "sh"]
    if not has_own_network() and subprocess.run([*unshare, "true"]).returncode == 0:
        os.execvpe("unshare", [*unshare, sys.executable, "-B", *sys.argv], dict(os.environ, OWN_NETWORK="1"))


def has_own_network():
    return "OWN_NETWORK" in os.environ


def blocks(text):
    return re.findall(r"^ *```(\S*)\n(.*?)^ *```", text, re.MULTILINE | re.DOTALL)


def commands_in(block):
    """Returns each command of a console block, with the output that is shown below it."""
    before, *parts = re.split(r"(?m)^ *\$ ", block.replace("\\\n", ""))
    assert parts and not before.strip(), f"a console block must start with a prompt: {block}"
    return [part.partition("\n")[::2] for part in parts]


def check_without_running(command):
    def text_of(pattern):
        return "".join(path.read_text() for path in ROOT.glob(pattern))

    for part in command.split("&&"):
        program, *words = shlex.split(part.strip(" ()").removeprefix("sudo "), comments=True)
        options = [word.split("=")[0] for word in words if word.startswith("--")]
        if program == "cmake":
            known = text_of("CMakeLists.txt") + text_of("bench/CMakeLists.txt") + text_of("examples/*/CMakeLists.txt")
            names = re.findall(r"(?:-D|--target )(\w+)", part)
            wrong = [name for name in names if not re.search(rf"\({name}\b", known)]
            wrong += set(options) - {"--build", "--install", "--parallel", "--target"}
            wrong += [folder for folder in re.findall(r"-S (\S+)", part) if not (ROOT / folder).is_dir()]
        elif program == "build/bench/battleship_bench":
            names = " ".join(re.findall(r"BENCHMARK\w*\((\w+)", text_of("bench/*.cpp")))
            (patterns,) = words
            wrong = [name for name in patterns.removeprefix("--benchmark_filter=").split("|") if name not in names]
        elif program == "./check":
            wrong = [word for word in words if word != "all" and f"stage_{word}()" not in text_of("check")]
        elif program == "node":
            wrong = [script for script in words if not (ROOT / script).is_file()]
        elif program == "./run" or words[:2] == ["-m", "http.server"]:
            wrong = []  # `./check site` builds the site, and serves its files.
        elif program in ("cd", "cpack", "mine/my_strategy"):
            wrong = []  # test_package.py runs these.
        elif (ROOT / program).is_file() and os.access(ROOT / program, os.X_OK):
            # A script passes on to the program the options that it does not have itself.
            known = (ROOT / program).read_text() + text_of("src/cli/tournament_command.cpp").replace('"', '"--')
            wrong = [option for option in options if not re.search(rf"{option}(?![\w-])", known)]
        else:
            wrong = [program]
        assert not wrong, f"{command}\nnames what does not exist: {wrong}"


class Reader:
    """`refusals` maps a command that names a made-up file or player to the error that it must end with."""

    def __init__(self, folder, env, refusals):
        self.folder, self.refusals = folder, refusals
        self.commands_run, self.commands_skipped = [], []
        self.server = None
        self.real_values = {}
        (folder / "bin").mkdir(parents=True)
        links = {"examples": ROOT / "examples", "run": PROGRAM, "bin/battleship": PROGRAM, "bin/parlour": PARLOUR}
        for name, target in links.items():
            (folder / name).symlink_to(Path(target).absolute())
        self.env = dict(env, PATH=f"{folder / 'bin'}{os.pathsep}{env['PATH']}")

    def follow(self, text):
        for number, (language, block) in enumerate(blocks(text)):
            if language == "sh":
                done = subprocess.run(["bash", "-euxo", "pipefail", "-c", block], cwd=self.folder, env=self.env,
                                      stdin=subprocess.DEVNULL, capture_output=True, text=True, timeout=5 * PATIENCE)
                assert done.returncode == 0, done.stderr[-3000:]
                self.commands_run.append(block)
            elif language == "console":
                self.follow_console(block, dict(self.env, XDG_DATA_HOME=str(self.folder / f"data{number}")))
            else:
                assert language in OTHER_LANGUAGES, f"a block of '{language}' would not be tested; use sh or console"

    def follow_console(self, block, env):
        try:
            for command, shown in commands_in(block):
                if not RUNNABLE.match(command):
                    check_without_running(command)
                elif USES_NETWORK.search(command.split(" #")[0]) and not has_own_network():
                    self.commands_skipped.append(command)
                else:
                    self.type(command, shown, env)
                    self.commands_run.append(command)
        finally:
            self.stop_server()

    def type(self, command, shown, env):
        if re.match(r"\S+ (serve|host) ", command + " "):
            self.stop_server()
        for pattern, server in SERVER_FOR.items():
            if re.match(pattern, command) and not self.server:
                self.start(server, env)
        line = re.sub(r"192\.168\.\d+\.\d+", "127.0.0.1", command).replace("curl ", "curl --fail-with-body ")
        for made_up, real in self.real_values.items():
            line = line.replace(made_up, real)
        status, output = self.start(line, env)
        refusal = next((error for part, error in self.refusals.items() if re.search(part, command)), None)
        if refusal:
            assert status == 2 and refusal in output, f"{command}\nshould be refused with '{refusal}':\n{output}"
        else:
            assert status in (0, None), f"{command}\nended with {status}:\n{output[-3000:]}"
        # Later commands use the IDs and tokens of an answer.
        if shown.startswith('{"'):
            real = json.loads(output)
            self.real_values |= {text: real[key] for key, text in json.loads(shown).items() if isinstance(text, str)}

    def start(self, line, env):
        """Returns the exit status, or None for a server that is now listening, and the output so far."""
        log = self.folder / f"output{len(list(self.folder.glob('output*')))}"
        with log.open("w") as file:
            process = subprocess.Popen(["bash", "-o", "pipefail", "-c", line], cwd=self.folder, env=env,
                                       stdin=subprocess.DEVNULL, stdout=file, stderr=file, start_new_session=True)
        try:
            wait_for(lambda: process.poll() is not None or IS_SERVING.search(log.read_text()), line)
        finally:
            if process.returncode is None:
                self.stop_server()
                self.server = process
        return process.returncode, log.read_text()

    def stop_server(self):
        if self.server:
            with contextlib.suppress(ProcessLookupError):
                os.killpg(self.server.pid, signal.SIGKILL)
            self.server.wait()
            self.server = None
