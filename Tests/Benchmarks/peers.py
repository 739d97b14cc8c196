"""Postern beside newsboat and tig: the same posts, in the same terminal."""

import statistics

import samples
from figures import Figure, medians, p95
from programs import Newsboat, Tig
from terminal import ENTER


def measure(program):
    with program.terminal() as terminal:
        figures = {"start": program.start(terminal), "idle": terminal.idle_wakeups()}
        written = len(terminal.output)
        delays = terminal.key_delays()
        figures["key"], figures["key95"] = statistics.median(delays), p95(delays)
        figures["bytes"] = (len(terminal.output) - written) / len(delays)
        figures["open"] = terminal.time(ENTER, until=samples.BODY_MARK)
        terminal.settle(first=0.2)
        terminal.send("q")
        terminal.settle(first=60, quiet=0.1)
        if program.searches_bodies:
            figures["search"] = terminal.time(f"/{samples.NEEDLE}{ENTER}", until=samples.LAST_TITLE)
        # tig's git child is not counted.
        return figures | {"memory": terminal.peak_memory_mb()}


def figures(bench):
    newsboat = Newsboat(bench.folder / f"newsboat-{bench.posts}").holding(samples.posts(bench.posts))
    tig = Tig(bench.folder / f"tig-{bench.posts}").holding(samples.posts(bench.posts))
    ours, *theirs = medians(bench.runs, measure, bench.postern_with("posts", bench.posts), newsboat, tig)
    peers = dict(zip(["newsboat", "tig"], theirs))
    for name, key, unit, peer, limit in [
        ("Start to first list", "start", "ms", "tig", 0.8),
        ("Down key to frame", "key", "ms", "tig", 1.25),
        ("Down key, 95th percentile", "key95", "ms", "tig", 2),
        ("Bytes written for each key", "bytes", "", "newsboat", 1),
        ("Open a post", "open", "ms", "tig", 0.5),
        ("Search all bodies", "search", "ms", "newsboat", 0.02),
        ("Peak memory", "memory", "MB", "tig", 1),
        ("Wake-ups when idle", "idle", "", "tig", 1),
    ]:
        yield Figure(name, unit, ours[key], peer, peers[peer][key], limit)
