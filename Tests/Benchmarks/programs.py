"""Postern and its peers, each with a folder of its own that holds the samples."""

import os
import shutil
import subprocess
import time
from email.utils import formatdate
from pathlib import Path

import samples
from terminal import ENTER, Terminal


def run(*argv, env=None, **options):
    """Runs a command to its end, and returns the seconds that it took."""
    started = time.perf_counter()
    result = subprocess.run(argv, env={**os.environ, **(env or {})}, capture_output=True, **options)
    if result.returncode:
        raise RuntimeError(f"{argv} failed:\n{result.stderr.decode()}")
    return time.perf_counter() - started


def empty_folder(path):
    shutil.rmtree(path, ignore_errors=True)
    path.mkdir(parents=True)
    return path


def copy_folder(source, destination):
    shutil.copytree(source, empty_folder(destination), dirs_exist_ok=True)
    os.sync()


class Program:
    opens_posts = searches_bodies = True

    def __init__(self, home, argv):
        self.home, self.argv = home, argv
        self.env = {"HOME": str(home), "no_proxy": "*"}

    def holding(self, *arguments):
        """Loads the samples, unless an earlier run has left them in the folder."""
        if not (self.home / "loaded").exists():
            empty_folder(self.home)
            self.load(*arguments)
            (self.home / "loaded").touch()
            os.sync()
        return self

    def terminal(self):
        return Terminal(self.argv, self.env, self.home)

    def start(self, terminal):
        """The milliseconds from exec to the first list."""
        return 1000 * (terminal.wait_for(samples.FIRST_TITLE) - terminal.started)


class Floor(Program):
    """The least that a Swift program on ncurses can do."""

    opens_posts = searches_bodies = False

    def __init__(self, home):
        super().__init__(home, [f"{home}/floor"])

    def load(self):
        command = "swiftc -O -static-stdlib -swift-version 5 -import-objc-header bridge.h main.swift -lncursesw -o"
        run(*command.split(), *self.argv, cwd=Path(__file__).parent / "floor")


class Newsboat(Program):
    def __init__(self, home):
        super().__init__(home, ["newsboat", "-u", f"{home}/urls", "-c", f"{home}/cache.db", "-C", f"{home}/config"])

    def load(self, posts):
        items = "".join(
            f"<item><guid>{p['id']}</guid><title>{p['title']}</title><description>{p['body']}</description>"
            f"<pubDate>{formatdate(samples.NEWEST - 60 * n)}</pubDate></item>"
            for n, p in enumerate(posts)
        )
        (self.home / "feed.xml").write_text(f'<rss version="2.0"><channel><title>Feed</title>{items}</channel></rss>')
        (self.home / "urls").write_text(f"file://{self.home}/feed.xml\n")
        (self.home / "config").write_text("cleanup-on-quit no\n")
        run(*self.argv, "-x", "reload", env=self.env)

    def start(self, terminal):
        """newsboat starts on its feed list; the time spent there waiting for a key is not counted."""
        feeds = 1000 * (terminal.wait_for("Your feeds") - terminal.started)
        return feeds + terminal.time(ENTER, until=samples.FIRST_TITLE)

    def copy(self, home):
        copy_folder(self.home, home)
        return Newsboat(home)


class Tig(Program):
    searches_bodies = False

    def __init__(self, home):
        super().__init__(home, ["tig"])

    def load(self, posts):
        commits = []
        for n, post in reversed(list(enumerate(posts))):
            message = f"{post['title']}\n\n{post['body']}\n"
            commits.append(
                f"commit refs/heads/main\ncommitter A <a@example.org> {samples.NEWEST - 60 * n} +0000\n"
                f"data {len(message)}\n{message}\n"
            )
        run("git", "init", "-q", "-b", "main", cwd=self.home)
        run("git", "fast-import", "--quiet", cwd=self.home, input="".join(commits).encode())
        run("git", "commit-graph", "write", "--reachable", cwd=self.home)


class Postern(Program):
    USER, PASSWORD = "bench", "bench-password-1"

    def __init__(self, home, binary):
        super().__init__(home, [binary])
        # With no session bus, nothing reaches the keyring of whoever runs this.
        self.env |= {"POSTERN_HOME": str(home), "DBUS_SESSION_BUS_ADDRESS": "disabled:"}

    def run(self, *arguments, **options):
        return run(*self.argv, *arguments, env=self.env, **options)

    def terminal(self):
        """Each run starts at the top of Posts, wherever the last one ended."""
        (self.home / "navigation.json").unlink(missing_ok=True)
        return super().terminal()

    def register(self):
        options = ["--user", self.USER, "--email", "bench@example.org", "--password-stdin"]
        self.run("register", *options, input=self.PASSWORD.encode())

    def load(self, sections):
        self.register()
        file = samples.write_json(self.home / "samples.json", sections)
        run("time", "-f", "%M", "-o", self.home / "peak", *self.argv, "import", file, env=self.env)
        file.unlink()

    @property
    def import_memory_mb(self):
        """The peak resident set of the import that loaded the samples."""
        return int((self.home / "peak").read_text()) / 1024

    def copy(self, home):
        """A Postern with the same items, for a measurement that adds to them."""
        copy_folder(self.home, home)
        return Postern(home, self.argv[0])
