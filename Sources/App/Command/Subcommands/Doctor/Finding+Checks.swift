import FoundationEssentials
import PosternKit
import PosternModel
import PosternPlatform
import PosternServices
import PosternSync
import PosternText
import PosternWording

@MainActor
extension Finding {
    /// Commands need no terminal, so a bad `TERM` is a fault only for someone who sits at one.
    static var terminal: Finding {
        do {
            let (named, used) = try NcursesTerminal.types()
            guard named != used else { return Finding(.fine, "Terminal", named) }
            return Finding(
                .note, "Terminal", "\(named) is unknown, and is taken for \(used). Install its terminfo entry.")
        } catch {
            return Finding(isatty(STDOUT_FILENO) == 1 ? .fault : .note, "Terminal", error.description)
        }
    }

    static var locale: Finding {
        NcursesTerminal.localeNotice.map { Finding(.note, "Locale", $0) } ?? Finding(.fine, "Locale", "UTF-8")
    }

    static func configuration(of appID: AppID) -> Finding {
        let path = Configuration.path(for: appID)
        return Configuration.postern(appID).problem.map { Finding(.fault, "Config", $0) }
            ?? Finding(.fine, "Config", FileManager.default.fileExists(atPath: path) ? path : "none at \(path)")
    }

    static func settings(of appID: AppID) -> Finding {
        let settings = Settings(appID: appID)
        settings.check(SettingsRow.postern)
        return settings.problem.map { Finding(.fault, "Settings", $0) } ?? Finding(.fine, "Settings", "readable")
    }

    static func keyring(_ keyring: Keyring) async -> Finding {
        guard let problem = await keyring.problem() else { return Finding(.fine, "Keyring", "answers") }
        let advice = "Install libsecret-tools and unlock a keyring, or log in to servers with --password-command."
        return Finding(.note, "Keyring", "\(problem) \(advice)")
    }

    /// How the last fetch of each went. No feed is asked now.
    static func feeds(_ feeds: [Feed]) -> [Finding] {
        let failing = feeds.filter { $0.state.problem != nil && !$0.settings.isPaused }
        let summary = Finding(.fine, "Feeds", "\(feeds.count) followed, \(failing.count) failing")
        return [summary] + failing.map { Finding(.note, "Feed \($0.id), \($0.title.oneLine)", $0.stateReason ?? "") }
    }

    /// Asks the account's server whether it still knows the user. No item is sent or fetched.
    static func account(_ account: Account, services: Services) async -> Finding {
        let subject = "Account \(account.name)"
        let logIn = "Run postern login --account \(account.name)"
        guard account.isLoggedIn else {
            return Finding(.note, subject, "logged out, so its items are hidden. \(logIn)")
        }
        guard account.hasServer else { return Finding(.fine, subject, "on this computer") }
        do {
            try await services.sync.checkLogin(of: account)
            let counts = try services.syncIssues.counts(in: account.id).readNow()
            return counts.problem.map { Finding(.note, subject, $0) } ?? Finding(.fine, subject, "its server answers")
        } catch ServerError.needsPassword {
            return Finding(.fault, subject, "needs a password. \(logIn)")
        } catch {
            return Finding(.fault, subject, String(describing: error))
        }
    }
}
