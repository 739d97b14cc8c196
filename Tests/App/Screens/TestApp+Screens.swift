import Foundation
import PosternKit
import PosternKitTesting
import PosternScreens
import PosternServices
import PosternStore
import PosternTestApp
import PosternWording
import Testing

extension TestApp {
    /// Starts the screens, and waits for the sync that they begin with.
    func start(columns: Int = 80, rows: Int = 24) async -> Driver {
        services.syncScheduler.start(interval: settings.observable(.syncInterval))
        let appID = AppID(name: "postern", environment: ["POSTERN_HOME": folder.path])
        let driver = await Driver(
            root: AppCoordinator(services: services, settings: settings), columns: columns, rows: rows,
            settings: settings, configuration: Configuration(appID: appID, actions: Action.postern))
        await finishSyncing(driver)
        return driver
    }

    /// Ends the screens with no chance to save, and waits until their drafts are free.
    func quit(_ driver: Driver) async throws {
        driver.terminal.send([.end(signal: SIGHUP)])
        let left = try drafts()
        await driver.wait { left.allSatisfy { DraftClaim($0, in: store) != nil } }
        await services.finishWriting()
    }

    func finishSyncing(_ driver: Driver) async {
        await driver.wait { services.syncScheduler.progress == nil }
    }
}

extension Driver {
    /// The screen as running text, so that a message can be found however it was wrapped.
    var words: String {
        screen.split { $0.isWhitespace || "│╭╮╰╯─".contains($0) }.joined(separator: " ")
    }

    /// The row that the cursor is on.
    var selectedLine: String { lines.first { $0.hasPrefix("▌") } ?? "" }
}
