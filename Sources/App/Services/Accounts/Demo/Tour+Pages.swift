extension Tour {
    static let pages: [Page] = [
        Page(
            title: "Welcome to Postern",
            body: """
                Postern keeps your feeds, posts and to-dos in the terminal. It works with no network, and syncs with \
                your own server when there is one to reach.

                These posts are a short tour. Press Esc to go back to the list, Down to reach the next post, and \
                Enter to open it.
                """,
            comments: ["Comments appear under the post, like this one.", "The list shows how many each post has."]),
        Page(
            title: "Moving around",
            body: """
                Up and Down move one row, and so do `k` and `j`. PgUp and PgDn move a page. Home and End, or `g` \
                and `G`, go to either end.

                The same keys scroll a post that is longer than the window.
                """),
        Page(
            title: "Opening and going back",
            body: """
                Enter or Right opens what is selected. Esc, Left or `q` goes back, to the very row you left.

                In a list, Left or `v` goes to the sidebar: what is unread or starred, each site, your lists and \
                tags, and the trash. Right comes back. `Z` marks all that you see as read.

                On Posts or To-dos there is nowhere further back, so `q` quits. Ctrl-C quits from anywhere.
                """),
        Page(
            title: "When you forget a key",
            body: """
                The bottom line names the keys that matter most on each screen. Press `?` for all of them, \
                or `:` to choose a command by name.
                """),
        Page(
            title: "Something real to read",
            body: """
                Press `F` in the list, and give the address of a site that you like. Postern finds its feed, and \
                its articles join these posts.

                | In an article | Does |
                |---|---|
                | Space | Pages on, and then goes to the next unread |
                | `f` | Fetches the whole text, if the feed gives only a summary |
                | `t`, `Q` | Makes a to-do of it, or a draft that quotes it |

                `postern import` takes the OPML file of another reader, or newsboat's `urls`.
                """),
        Page(
            title: "To-dos are one Tab away",
            body: """
                Tab switches between Posts and To-dos; `1` and `2` go straight to one or the other. Space ticks a \
                to-do, which then goes below the open ones. `u` takes that back.

                Press `n` there and try `Pay rent tomorrow 9am !1 #home every month`.

                The numbers in the top line count unread posts and open to-dos.
                """,
            comments: ["A few are waiting there now."]),
        Page(
            title: "Writing, and taking it back",
            body: """
                | Key | Does |
                |---|---|
                | `n` | Starts a draft, in **Markdown** |
                | `e`, `E` | Edits it here, or in your own editor |
                | `p` | Publishes it |
                | `d` | Deletes it |
                | `u`, Ctrl-R | Undoes and redoes any of these |

                What you type is kept as you go, and offered again if Postern ends before you save.
                """),
        Page(
            title: "Offline comes first",
            body: """
                Your lists come from a database on this computer, so none waits for a server, and everything \
                you have synced is there on a train.
                """),
        Page(
            title: "An account of your own",
            body: """
                This demo is an ordinary local account. To make your own, press `a` for Accounts, `n` to add one, \
                and choose **Sign up**. New items then go there, and Postern offers to put this tour away.

                > Keep the recovery code. Nobody can mail you a password for an account that exists only here.
                """),
        Page(
            title: "Connecting a server",
            body: """
                Type the address of a [WordPress](https://wordpress.org) site, a CalDAV server or a JSON API into \
                the login form, or:

                    postern login --server blog.example --user sam

                Postern finds out which it is, and syncs in the background. `r` syncs now, and `c` shows what has \
                not been sent.
                """),
        Page(
            title: "Finding things",
            body: """
                Press `/` and type. Case and accents make no difference, so *cafe* finds *café*.

                - `"two words"` finds a phrase, and `-word` leaves one out.
                - `is:unread`, `is:starred`, `author:` and `tag:` narrow the list.

                Enter keeps the results and Esc clears them. `W` saves the search in the sidebar. Mark rows \
                with `x` to act on them all.
                """),
        Page(
            title: "Several accounts at once",
            body: """
                Log in to as many accounts as you like. Their posts share one list, and so do their to-dos.

                Logging out hides an account's items without deleting them. They return when you log in again.
                """),
        Page(
            title: "Bringing your data",
            body: """
                `postern import FILE` reads JSON, CSV, todo.txt, iCalendar, Markdown and OPML, and \
                `postern export` writes them. An import happens whole or not at all, and running it twice adds nothing.

                If the file is broken, the message names the line.
                """),
        Page(
            title: "Postern in scripts",
            body: """
                Lists print as plain lines, or as JSON:

                    postern posts --limit 5
                    postern todos --json

                Results go to standard output and messages to standard error. `postern --help` lists every command.
                """),
        Page(
            title: "Two windows, one database",
            body: """
                Leave this open and run a command in another terminal. The screen shows the change at once, and \
                the cursor stays on the item it was on.
                """),
        Page(
            title: "Any script: 日本語, Ελληνικά, café 🍵",
            body: """
                Wide characters, accents and emoji keep their columns, and lines break where they should.

                日本語のように単語の間に空白を入れない文章も、窓の幅に合わせて折り返されます。窓の大きさを変えて試してください。
                """),
        Page(
            title: "Small windows and large",
            body: """
                Resize the window while you read this. The text wraps again and keeps your place. In a narrow list \
                the details at the right step aside for the title.

                From 100 columns the sidebar stands beside the list, and from 160 a preview, which `V` turns off.
                """),
        Page(
            title: "Your terminal comes back as it was",
            body: """
                Ctrl-Z suspends Postern and `fg` brings it back. However it ends, the shell gets its screen, its \
                cursor and its echo.
                """),
        Page(
            title: "Where your data lives",
            body: """
                Your items, pictures and logins are in the folder `~/.local/share/postern`. Set `POSTERN_HOME` \
                to keep them, with your settings, in another.
                """),
        Page(
            title: "What is private, and what is not",
            body: """
                Only you can read Postern's files, and a local password is kept as an Argon2id hash.

                The database is not encrypted. Anyone who can read your files can read your posts.
                """),
        Page(
            title: "The end of the tour",
            body: """
                A postern is the small side door of a castle: the quick way in, for those who live there.

                To close this account, press `a` and then `l` on it.
                """,
            comments: ["Thank you for reading."]),
    ]
}
