import PosternKit
import PosternModel
import PosternPlatform
import PosternScheduling
import PosternScreens
import PosternServices
import PosternWording

extension Option {
    fileprivate static let version: Option = Option("version", "Print the version")
}

extension Command {
    /// `postern` with no command.
    static let screens: Command = Command(
        name: "", options: [.version],
        summary: "Postern keeps your feeds, posts and to-dos in the terminal. With no command, it opens full-screen",
        example: "posts --help"
    ) { call in
        if call.arguments.has(.version) { return try call.console.print("postern \(Postern.version)") }
        guard isatty(STDIN_FILENO) == 1, isatty(STDOUT_FILENO) == 1 else {
            throw Failure("\(TerminalError.notATerminal) For commands that need no terminal, see postern --help.")
        }
        let services = try call.services
        let settings = Settings(appID: Postern.appID)
        try services.workspace.open()
        if call.arguments.has(.account) { services.workspace.narrow(to: try call.accounts().first?.id) }
        services.syncScheduler.start(interval: settings.observable(.syncInterval))
        // A failure here only leaves old things until the next start.
        Task.queued { try? await services.trash.purgeExpired() }
        Task.queued { try? await services.articles.prune(olderThanDays: settings[.keepsArticles]) }

        let configuration = Configuration.postern(Postern.appID)
        let root = AppCoordinator(services: services, settings: settings, player: configuration.player)
        let application = Application(root: root, settings: settings, configuration: configuration)
        let ending = try await application.run()

        // An edit made with the very last key may still be on its way to the disk.
        await services.finishWriting()
        // A failure here only makes the next start open where this one did.
        try? services.places.navigation.save()
        guard ending == .quit else { exit(ending.status) }
        for account in try services.accounts.all() where account.isLoggedIn { try call.reportUnsentEdits(in: account) }
    }
}
