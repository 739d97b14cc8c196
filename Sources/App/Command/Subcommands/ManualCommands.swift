import PosternPresentation
import PosternWording

extension Command {
    static let keys: Command = Command(
        name: "keys", summary: "List every action by name, with your keys for it", example: "keys"
    ) { call in
        let configuration = Configuration.postern(Postern.appID)
        if let problem = configuration.problem { throw Failure(problem) }
        let sections = Postern.actions.byContext.map { context, actions in
            "\(context):\n"
                + Help.table(
                    actions.map {
                        (
                            "\($0.name): \(configuration.keyMap.keys(for: $0).map(\.description).joined(separator: " "))",
                            $0.help
                        )
                    })
        }
        try call.console.print(sections.joined(separator: "\n\n"))
    }

    static let manual: Command = Command(name: "manual", summary: "Print the man page", example: "manual | man -l -") {
        call in
        try call.console.print(
            ManPage.text(commands: Postern.commands, actions: Postern.actions, version: Postern.version))
    }

    static let completions: Command = Command(
        name: "completions", arguments: [Shell.allCases.map(\.rawValue).joined(separator: "|")],
        summary: "Print the completion script for a shell",
        example: "completions fish > ~/.config/fish/completions/postern.fish"
    ) { call in
        let name = call.arguments.positionals[0]
        guard let shell = Shell(rawValue: name) else {
            throw UsageError(
                "There are no completions for “\(name)”.\(name.suggestion(among: Shell.allCases.map(\.rawValue)))")
        }
        try call.console.print(shell.completions(for: Postern.commands))
    }
}
