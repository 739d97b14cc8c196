"""Whether Postern goes back to sleep after each kind of work. These are counts, not times, so any wake-up fails."""

import sys

import samples
import servers
from figures import Figure
from programs import Postern
from terminal import ENTER, ESC

FEED = '<rss version="2.0"><channel><title>Feed</title><item><title>Fetched</title></item></channel></rss>'


def figures(bench):
    postern = bench.postern_with("posts", 1000).copy(bench.folder / "idle")
    postern.run("logout")
    counts = []
    with servers.rest(bench.folder / "rest", samples.posts(100)) as server, postern.terminal() as terminal:

        def after(work):
            # Dispatch keeps a thread for five seconds after its last job, and wakes it once more to end it.
            while terminal.settle(first=6):
                pass
            counts.append(terminal.idle_wakeups())
            return Figure(f"Wake-ups after {work}", "", counts[-1])

        terminal.wait_for("Password")
        terminal.time(f"{Postern.USER}\t{Postern.PASSWORD}{ENTER}", until=samples.FIRST_TITLE)
        yield after("logging in")
        terminal.time("s", until="★")
        yield after("an edit")
        terminal.time(f"/{samples.NEEDLE}{ENTER}", until=samples.LAST_TITLE)
        yield after("a search")
        terminal.send(ESC)
        postern.run("todos", "add", "Ring", "--due", "tomorrow", "--remind", "tomorrow 12:00")
        terminal.wait_for("To-dos 1")
        yield after("setting a reminder")
        (bench.folder / "rest/feed.xml").write_text(FEED)
        postern.run("feeds", "add", f"{server}/feed.xml")
        terminal.time("r", until="Posts 1001")
        yield after("fetching a feed")
        postern.run("login", "--server", server, "--guest")
        terminal.wait_for("Posts 110")
        yield after("a sync")
    if any(counts):
        sys.exit("Postern woke while it was idle.")
