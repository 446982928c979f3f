"""Sets Pondside up in `.venv`, once, and then runs it. It needs nothing but Python.

python3 run.py                 serve the games; takes the options of `pondside serve`
python3 run.py test            lint, type-check and test; or give it pytest's arguments
python3 run.py match ...       any other `pondside` command
"""

import hashlib
import os
import shutil
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from ctypes.util import find_library
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PROGRAMS = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = str(PROGRAMS / "python")

# What the tests drive: Debian's package, and what is left out without it.
SYSTEM_PACKAGES = {
    "chromium": ("chromium", "the browser tests, unless Playwright has a Chromium of its own"),
    "initdb": ("postgresql", "the PostgreSQL tests"),
    "nginx": ("nginx", "the nginx tests"),
    "curl": ("curl", "the API's examples"),
    "openssl": ("openssl", "the TLS tests"),
    "npm": ("npm", "the JavaScript checks and the axe tests"),
}
COMPILE = (
    "from pondside._engines.engine import engine_for; from pondside._rules.games import GAMES;"
    " list(map(engine_for, GAMES))"
)


def say(text: str) -> None:
    print(text, file=sys.stderr, flush=True)


def run(*command: str, **environment: str) -> bool:
    return subprocess.run(command, cwd=ROOT, env={**os.environ, **environment}).returncode == 0


def is_installed(program: str) -> bool:
    off_path = [*Path("/usr/lib/postgresql").glob(f"*/bin/{program}"), Path("/usr/sbin", program)]
    return bool(shutil.which(program)) or any(path.exists() for path in off_path)


def apt_install(*packages: str) -> bool:
    if not (shutil.which("apt-get") and os.geteuid() == 0):
        return False
    say(f"Installing {', '.join(packages)}...")
    install = ("apt-get", "install", "-qq", "--yes", "--no-install-recommends", *packages)
    run("apt-get", "update", "-qq")
    return run(*install, DEBIAN_FRONTEND="noninteractive")


def fingerprint(*files: str) -> str:
    contents = b"".join((ROOT / name).read_bytes() for name in files)
    return hashlib.sha256(contents + f"{ROOT}{sys.version}".encode()).hexdigest()


def has_stamp(stamp: Path, text: str) -> bool:
    return stamp.exists() and stamp.read_text() == text


def make_environment() -> bool:
    make = (sys.executable, "-m", "venv", str(VENV))
    if find_spec("ensurepip") or apt_install("python3-venv"):
        return run(*make)
    # Debian's Python comes without pip. Someone who is not root can still borrow its wheel.
    with TemporaryDirectory() as folder:
        apt = ("apt-get", "-qq", "-o", f"Dir::State::Lists={folder}", "-o", "Dir::Cache=")
        if shutil.which("apt-get") and run(*apt, "update"):
            subprocess.run([*apt, "download", "python3-pip-whl"], cwd=folder)
        for package in Path(folder).glob("*.deb"):
            run("dpkg-deb", "--extract", str(package), folder)
        for wheel in Path(folder).rglob("pip-*.whl"):
            install = (PYTHON, str(wheel / "pip"), "install", "--quiet", str(wheel))
            return run(*make, "--without-pip") and run(*install)
    sys.exit("This Python has no pip. Install it, as with: sudo apt install python3-venv")


def install_python_packages(extras: str) -> None:
    wanted, stamp = fingerprint("pyproject.toml", "constraints.txt"), VENV / f"installed{extras}"
    if has_stamp(stamp, wanted):
        return
    say("Setting up. This happens once, and takes a minute or two...")
    is_ready = make_environment() and run(
        PYTHON, "-m", "pip", "install", "--quiet", "-c", "constraints.txt", "-e", f".{extras}"
    )
    if not is_ready:
        sys.exit("The set-up failed, for the reason above. It needs the internet this once.")
    stamp.write_text(wanted)


def install_test_tools() -> None:
    missing = [package for name, (package, _) in SYSTEM_PACKAGES.items() if not is_installed(name)]
    if not find_library("atomic"):
        missing.append("libatomic1")  # Playwright's driver needs it
    if missing and apt_install(*missing) and Path("/run/systemd/system").exists():
        # Debian starts these as services; the tests start private ones.
        for service in {"nginx", "postgresql"}.intersection(missing):
            run("systemctl", "disable", "--now", service)
    for name, (package, skipped) in SYSTEM_PACKAGES.items():
        if not is_installed(name):
            say(f"{package} is not installed, so this run skips {skipped}.")
            if os.environ.get("CI"):
                sys.exit("Nothing may be skipped in CI.")
    wanted, stamp = fingerprint("package-lock.json"), ROOT / "node_modules" / ".installed"
    if (npm := shutil.which("npm")) and not has_stamp(stamp, wanted):
        if not run(npm, "ci", "--no-audit", "--no-fund"):
            sys.exit("The JavaScript tools could not be installed, for the reason above.")
        stamp.write_text(wanted)


def test(pytest_arguments: list[str]) -> bool:
    install_python_packages("[dev,postgres]")
    install_test_tools()
    pytest = (PYTHON, "-m", "pytest", "-q")
    if pytest_arguments:
        return run(*pytest, *pytest_arguments)
    checks = [
        (PYTHON, "-c", COMPILE),  # once, rather than in every worker at the same time
        (PYTHON, "-m", "mypy"),
        (PYTHON, "-m", "ruff", "check"),
        (PYTHON, "-m", "ruff", "format", "--check"),
        (str(PROGRAMS / "lint-imports"), "--no-cache"),
    ]
    if npx := shutil.which("npx"):
        checks += [(npx, "biome", "ci", "--error-on-warnings"), (npx, "tsc")]
    say("Compiling the engines, linting and type-checking...")
    with ThreadPoolExecutor(2) as pool:
        passed = list(pool.map(lambda check: run(*check), checks))
        within_bounds = pool.submit(run, *pytest, "tests/engines", NUMBA_BOUNDSCHECK="1")
        passed += [run(*pytest, "--numprocesses=3", "--dist=loadfile"), within_bounds.result()]
    say("Everything passed." if all(passed) else "Something failed: see above.")
    return all(passed)


def play(arguments: list[str]) -> int:
    uses_postgres = "postgres" in " ".join([*arguments, os.environ.get("PONDSIDE_DB", "")])
    install_python_packages("[postgres]" if uses_postgres else "")
    if not arguments or (arguments[0].startswith("-") and arguments[0] != "--version"):
        arguments = ["serve", *arguments]
    command = [PYTHON, "-m", "pondside", *arguments]
    if os.name != "nt":
        os.execv(PYTHON, command)
    signal.signal(signal.SIGINT, lambda *_: None)  # the server gets Ctrl+C too, and acts on it
    return subprocess.call(command)


if __name__ == "__main__":
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("Pondside needs Python 3.11 or later.")
    if sys.argv[1:2] == ["test"]:
        sys.exit(0 if test(sys.argv[2:]) else 1)
    sys.exit(play(sys.argv[1:]))
