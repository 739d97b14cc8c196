import PosternPresentation

/// The man page, drawn from the tables of commands and actions.
enum ManPage {
    private static let environment: KeyValuePairs<String, String> = [
        "POSTERN_HOME": "A folder for all of Postern's files, in place of the XDG directories.",
        "POSTERN_LOG": "A file in which to log commands and requests. It holds no secret.",
        "VISUAL, EDITOR": "Your own editor.", "BROWSER": "What opens links; without it, xdg-open.",
        "FORCE_HYPERLINK": "1 sends links to the terminal as hyperlinks, and 0 never does.",
        "NO_COLOR": "Turns colours off.",
    ]
    private static let files: KeyValuePairs<String, String> = [
        "~/.local/share/postern/postern.db": "Every account and item. It is not encrypted.",
        "~/.config/postern/config.json5": "Colours and key bindings, edited by hand.",
        "~/.config/postern/settings.json": "What the Settings screen saves.",
    ]

    static func text(commands: [Command], actions: [Action], version: String) -> String {
        let (top, others) = (commands.filter(\.name.isEmpty), commands.filter { !$0.name.isEmpty })
        var lines = [
            ".TH POSTERN 1 \"\" \"postern \(version)\"", ".SH NAME",
            #"postern \- feeds, posts and to\-dos in the terminal"#,
        ]
        lines +=
            [".SH SYNOPSIS", ".B postern", #".RI [ command "] [" options ]"#, ".SH DESCRIPTION"]
            + top.map { escaped($0.summary + ".") }
        lines += [".SH OPTIONS"] + top.flatMap(\.allOptions).flatMap { entry($0.usage, $0.help + ".") }
        lines += [".SH COMMANDS"] + others.flatMap(section)
        lines.append(".SH KEYS")
        for (context, actions) in actions.byContext {
            lines +=
                [".SS \(escaped(context))"]
                + actions.flatMap {
                    entry($0.defaultKeys.map(\.description).joined(separator: "  "), "\($0.help) (\($0.name)).")
                }
        }
        lines += [".SH ENVIRONMENT"] + environment.flatMap(entry) + [".SH FILES"] + files.flatMap(entry)
        lines += [".SH EXIT STATUS", "0 for success, 1 for failure, 2 for wrong usage."]
        return lines.joined(separator: "\n")
    }

    private static func section(for command: Command) -> [String] {
        [".SS \(escaped(command.usage))", escaped(command.summary + ".")]
            + command.options.flatMap { entry($0.usage, $0.help + ".") }
            + [".PP", escaped("Example: postern \(command.example)")]
    }

    private static func entry(_ term: String, _ meaning: String) -> [String] {
        [".TP", #"\fB\#(escaped(term))\fR"#, escaped(meaning)]
    }

    private static func escaped(_ text: String) -> String {
        #"\&"# + text.replacing("\\", with: #"\e"#).replacing("-", with: #"\-"#).replacing("'", with: #"\(aq"#)
    }
}

extension [Action] {
    /// Under their headings, in the order in which those first come.
    var byContext: [(context: String, actions: [Action])] {
        var seen: Set<String> = []
        return map(\.context).filter { seen.insert($0).inserted }.map { context in
            (context, filter { $0.context == context })
        }
    }
}
