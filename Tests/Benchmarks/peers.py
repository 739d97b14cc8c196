"""Postern beside a bare Swift program, newsboat and tig: the same posts, in the same terminal."""

import statistics

import samples
from figures import Figure, medians, p95
from programs import Floor, Newsboat, Tig
from terminal import ENTER


def measure(program):
    with program.terminal() as terminal:
        figures = {"start": program.start(terminal)}
        terminal.wait_until_idle()
        written = len(terminal.output)
        delays = terminal.key_delays()
        figures["key"], figures["key95"] = statistics.median(delays), p95(delays)
        figures["bytes"] = (len(terminal.output) - written) / len(delays)
        if program.opens_posts:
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
    floor = Floor(bench.folder / "floor").holding()
    ours, *theirs = medians(bench.runs, measure, bench.postern_with("posts", bench.posts), floor, tig, newsboat)
    peers = dict(zip(["floor", "tig", "newsboat"], theirs))
    for name, key, unit, against in [
        ("Start to first list", "start", "ms", "floor tig"),
        ("Down key to frame", "key", "ms", "floor tig"),
        ("Down key, 95th percentile", "key95", "ms", "tig"),
        ("Bytes written for each key", "bytes", "", "newsboat"),
        ("Open a post", "open", "ms", "tig"),
        ("Search all bodies", "search", "ms", "newsboat"),
        ("Peak memory", "memory", "MB", "floor tig"),
    ]:
        for peer in against.split():
            yield Figure(name, unit, ours[key], peer, peers[peer][key])
