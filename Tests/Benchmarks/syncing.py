"""CalDAV syncs beside vdirsyncer's, on the same Radicale."""

import servers
from figures import Figure, medians
from programs import Postern, empty_folder, run

COUNT = 2000


def figures(bench):
    def measure_postern():
        postern = Postern(empty_folder(bench.folder / "caldav"), bench.binary)
        options = ["--server", server, "--user", servers.USER, "--password-stdin", "--insecure-storage"]
        postern.run("login", *options, input=servers.PASSWORD.encode())
        return {"first": postern.run("sync"), "again": postern.run("sync")}

    def measure_vdirsyncer():
        folder = empty_folder(bench.folder / "vdirsyncer")
        # Any use of the client discovers the lists, which like Postern's login is not timed.
        run(servers.SCRIPTS / "caldav-client", folder, server, "--version")
        command = [servers.SCRIPTS / "caldav-client", folder, server, "sync"]
        return {"first": run(*command), "again": run(*command)}

    with servers.radicale(bench.folder / "radicale", COUNT) as server:
        ours, theirs = medians(bench.runs, lambda measure: measure(), measure_postern, measure_vdirsyncer)
    yield Figure(f"First CalDAV sync of {COUNT:,} to-dos", "s", ours["first"], "vdirsyncer", theirs["first"])
    yield Figure("CalDAV sync with nothing new", "s", ours["again"], "vdirsyncer", theirs["again"])
