import PosternKit
import PosternPlatform
import PosternScreens
import PosternViewModels

extension Option {
    fileprivate static let version: Option = Option("version", "Print the version")
}

extension Command {
    /// `postern` with no command.
    static let screens: Command = Command(
        name: "", options: [.version],
        summary: "Postern keeps your posts and to-dos in the terminal. With no command, it opens full-screen",
        example: "posts --help"
    ) { call in
        if call.arguments.has(.version) { return try call.console.print("postern \(Postern.version)") }
        guard isatty(STDIN_FILENO) == 1, isatty(STDOUT_FILENO) == 1 else {
            throw Failure("\(TerminalError.notATerminal) For commands that need no terminal, see postern --help.")
        }
        let dependencies = try call.dependencies
        try dependencies.workspace.open()
        if call.arguments.has(.account) { dependencies.workspace.narrow(to: try call.accounts().first?.id) }
        let ending = try await Application(
            root: AppCoordinator(dependencies: dependencies), settings: dependencies.settings,
            configuration: dependencies.configuration
        ).run()
        // An edit made with the very last key may still be on its way to the disk.
        await dependencies.workspace.close()
        guard ending == .quit else { exit(ending.status) }
        for account in try call.store.read({ try $0.accounts.loggedIn() }) { try call.noteWaiting(in: account.id) }
    }
}
