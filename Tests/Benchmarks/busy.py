"""Keys while Postern has other work, beside keys while it has none."""

import os
import re
import subprocess
import time

import samples
import servers
from figures import Figure, medians, p95
from terminal import DOWN, ENTER, ESC, HOME


def position(terminal):
    return int(re.search(r"(\d+) of \d", terminal.footer)[1])


def cursor(terminal):
    """What stands left of the cursor is the sidebar, whose counts change by themselves."""
    lines = map(terminal.line, range(terminal.screen.lines))
    return position(terminal), [line.partition("▌")[2] for line in lines if "▌" in line]


def press(terminal):
    """The milliseconds until Down has moved the cursor. Frames that only show progress do not count as its answer."""
    before = cursor(terminal)
    pressed = terminal.send(DOWN)
    return 1000 * (terminal.wait_until(lambda: cursor(terminal) != before) - pressed)


def while_searching(terminal):
    """Every post has the word. Keys move through the old list until the results replace it, from their top."""
    delays = []
    while len(delays) < 100:
        terminal.time(f"{HOME}{DOWN}/{samples.BODY_MARK}", until=f"Search {samples.BODY_MARK}")
        before = 0
        while before < position(terminal) < 500:
            before = position(terminal)
            delays.append(press(terminal))
        clear_search(terminal)
    return delays


def after_entering_search(postern):
    """A key that follows Enter is meant for the results, and so waits for them."""
    with postern.terminal() as terminal:
        postern.start(terminal)
        terminal.wait_until_idle()
        return {"delay": terminal.time(f"/{samples.BODY_MARK}{ENTER}{DOWN}", until=" 2 of ")}


def clear_search(terminal):
    terminal.send(ESC)
    terminal.wait_until(lambda: samples.BODY_MARK not in terminal.text)
    terminal.time(HOME, until=" 1 of ")


def while_importing(terminal, postern, file):
    delays = []
    with subprocess.Popen([*postern.argv, "import", file], env=os.environ | postern.env, stdout=subprocess.PIPE) as job:
        while job.poll() is None:
            delays.append(press(terminal))
    return delays


def while_syncing(terminal, postern, server):
    """The screen notices the new account, and syncs it."""
    postern.run("login", "--server", server, "--guest")
    terminal.wait_for("syncing")
    delays = [press(terminal)]
    while "syncing" in terminal.line(0):
        delays.append(press(terminal))
    return delays


def after_holding(terminal):
    """How long the last of 1,000 keys waits, when they come over ten times as fast as a keyboard repeats."""
    last = position(terminal) + 1000
    output = bytearray()
    os.set_blocking(terminal.fd, False)
    for _ in range(999):
        terminal.send(DOWN)
        time.sleep(0.002)
        try:
            output += os.read(terminal.fd, 65536)
        except BlockingIOError:
            pass
    os.set_blocking(terminal.fd, True)
    pressed = terminal.send(DOWN)
    # Parsing all that output takes long, so it waits until the last answer has been timed.
    terminal.unparsed += output
    return 1000 * (terminal.wait_until(lambda: position(terminal) == last) - pressed)


def figures(bench):
    def older():
        return samples.posts(bench.posts // 5, newest=samples.NEWEST - 60 * bench.posts)

    file = samples.write_json(bench.folder / "older.json", {"posts": older()})

    def measure(original):
        postern = original.copy(bench.folder / "busy")
        with postern.terminal() as terminal:
            postern.start(terminal)
            terminal.wait_until_idle()
            return {
                "idle": p95([press(terminal) for _ in range(100)]),
                "The last key of a long repeat": after_holding(terminal),
                "Key during a search for a word in every post": p95(while_searching(terminal)),
                "Key during an import": p95(while_importing(terminal, postern, file)),
                "Key during a sync": p95(while_syncing(terminal, postern, server)),
            }

    with servers.rest(bench.folder / "rest", older()) as server:
        [delays] = medians(bench.runs, measure, bench.postern_with("posts", bench.posts))
    idle = delays.pop("idle")
    for name, delay in delays.items():
        yield Figure(name, "ms", delay, "idle", idle)

    released = bench.postern_with("posts", bench.posts, bench.released)
    ours, theirs = medians(bench.runs, after_entering_search, bench.postern_with("posts", bench.posts), released)
    yield Figure("Key typed after Enter in that search", "ms", ours["delay"], "0.1.0", theirs["delay"])
