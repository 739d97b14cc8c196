"""Whether Postern goes back to sleep after each kind of work."""

import samples
import servers
from figures import Figure
from programs import Postern
from terminal import ENTER, ESC


def figures(bench):
    postern = bench.postern_with("posts", 1000).copy(bench.folder / "idle")
    postern.run("logout")
    with servers.rest(bench.folder / "rest", samples.posts(100)) as server, postern.terminal() as terminal:

        def after(work):
            # Dispatch keeps a thread for five seconds after its last job, and wakes it once more to end it.
            while terminal.settle(first=6):
                pass
            return Figure(f"Wake-ups after {work}", "", terminal.idle_wakeups(), "limit", 0)

        terminal.wait_for("Password")
        terminal.time(f"{Postern.USER}\t{Postern.PASSWORD}{ENTER}", until=samples.FIRST_TITLE)
        yield after("logging in")
        terminal.time("s", until="★")
        yield after("an edit")
        terminal.time(f"/{samples.NEEDLE}{ENTER}", until=samples.LAST_TITLE)
        yield after("a search")
        terminal.send(ESC)
        postern.run("login", "--server", server, "--guest")
        terminal.wait_for("synced")
        yield after("a sync")
