"""Fetching feeds, beside newsboat with eight threads."""

import subprocess
import sys

import feed_hosts
from figures import Figure, medians
from programs import Newsboat, Postern, empty_folder, run

FEEDS, HOSTS = 500, 50


def figures(bench):
    def measure_postern():
        postern = Postern(empty_folder(bench.folder / "feeds"), bench.binary)
        postern.run("import", "-", input=urls.encode())
        peak = postern.home / "peak"
        first = run("time", "-f", "%M", "-o", peak, *postern.argv, "sync", env=postern.env)
        count = subprocess.check_output([*postern.argv, "posts", "--count"], env=postern.env)
        assert int(count) == FEEDS * feed_hosts.ARTICLES
        return {"first": first, "again": postern.run("sync"), "memory": int(peak.read_text()) / 1024}

    def measure_newsboat():
        newsboat = Newsboat(empty_folder(bench.folder / "newsboat-feeds"))
        (newsboat.home / "urls").write_text(urls)
        (newsboat.home / "config").write_text("reload-threads 8\ncleanup-on-quit no\n")
        return {key: run(*newsboat.argv, "-x", "reload", env=newsboat.env) for key in ["first", "again"]}

    with subprocess.Popen([sys.executable, feed_hosts.__file__, str(HOSTS)], stdout=subprocess.PIPE) as server:
        try:
            port = int(server.stdout.readline())
            urls = "".join(f"http://127.0.0.{1 + n % HOSTS}:{port}/{n}\n" for n in range(FEEDS))
            ours, theirs = medians(bench.runs, lambda measure: measure(), measure_postern, measure_newsboat)
        finally:
            server.terminate()
    yield Figure(f"First fetch of {FEEDS} feeds", "s", ours["first"], "newsboat", theirs["first"])
    yield Figure("Fetch with nothing new", "s", ours["again"], "newsboat", theirs["again"])
    yield Figure("Memory for the first fetch", "MB", ours["memory"])
