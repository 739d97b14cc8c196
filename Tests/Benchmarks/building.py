"""A clean `make build` of the last commit, beside one of version 0.1.0. Each is made once."""

import subprocess
from pathlib import Path

from figures import Figure
from programs import empty_folder, run

RELEASED = "cf38686"


def build(commit, folder):
    """Returns the seconds that it took."""
    files = subprocess.check_output(["git", "archive", commit], cwd=Path(__file__).parents[2])
    run("tar", "-x", cwd=empty_folder(folder), input=files)
    return run("make", "build", cwd=folder)


def released_binary(folder):
    binary = folder / ".build/release/postern"
    if not binary.exists():
        build(RELEASED, folder)
    return binary


def figures(bench):
    ours, theirs = (build(commit, bench.folder / f"building-{commit}") for commit in ["HEAD", RELEASED])
    yield Figure("A clean make build", "s", ours, "0.1.0", theirs)
