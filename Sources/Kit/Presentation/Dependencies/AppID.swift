import FoundationEssentials

/// Names an app, and through that the directories it keeps its files in. It creates none of them.
public struct AppID: Hashable, Sendable {
    /// The name in lowercase, as the command is typed.
    public let name: String
    /// The value of `<NAME>_HOME`. When it is set, it is all three directories.
    public let homeOverride: String?
    /// For what the person chooses: under `XDG_CONFIG_HOME`, or `~/.config`.
    public let configDirectory: String
    /// For what the person makes: under `XDG_DATA_HOME`, or `~/.local/share`.
    public let dataDirectory: String
    /// For logs and the like: under `XDG_STATE_HOME`, or `~/.local/state`.
    public let stateDirectory: String

    public init(name: String, environment: [String: String] = ProcessInfo.processInfo.environment) {
        func variable(_ name: String) -> String? {
            environment[name].flatMap { $0.isEmpty ? nil : $0 }
        }
        let override = variable(String(name.uppercased().map { $0.isLetter || $0.isNumber ? $0 : "_" }) + "_HOME")

        func directory(_ xdgName: String, default underHome: String) -> String {
            if let override { return override }
            // The XDG specification says to ignore a relative path.
            if let base = variable(xdgName), base.hasPrefix("/") { return "\(base)/\(name)" }
            return "\(variable("HOME") ?? FileManager.default.homeDirectoryForCurrentUser.path)/\(underHome)/\(name)"
        }
        self.name = name
        homeOverride = override
        configDirectory = directory("XDG_CONFIG_HOME", default: ".config")
        dataDirectory = directory("XDG_DATA_HOME", default: ".local/share")
        stateDirectory = directory("XDG_STATE_HOME", default: ".local/state")
    }
}
