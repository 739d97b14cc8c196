/// One row of the table from which arguments are parsed and help is written.
struct Command {
    /// The words after `postern`, such as `posts show`.
    let name: String
    /// What must follow them, such as `ID`.
    var arguments: [String] = []
    var options: [Option] = []
    let summary: String
    /// What follows `postern` in the example that its help gives.
    let example: String
    let run: @MainActor @Sendable (Invocation) async throws -> Void

    var words: [String] { name.split(separator: " ").map(String.init) }

    var usage: String { (["postern"] + words + arguments).joined(separator: " ") }

    /// An argument in brackets may be left out.
    var requiredArguments: Int { arguments.count { !$0.hasPrefix("[") } }
    /// An argument with dots, as `ID...`, may be given many times.
    var repeatsLastArgument: Bool { arguments.last?.contains("...") == true }

    /// The commands that are one word longer.
    func subcommands(among commands: [Command]) -> [Command] {
        commands.filter { !$0.name.isEmpty && $0.words.dropLast() == words[...] }
    }

    /// Its own options, and those that every command takes.
    var allOptions: [Option] { options + [.account, .help] }
}

struct Option: Hashable {
    static let account: Option = Option("account", "NAME", "Use only this account")
    static let help: Option = Option("help", "Show this help")
    static let json: Option = Option("json", "Print one JSON array")
    static let search: Option = Option("search", "QUERY", "Only those that match, the best first")
    static let title: Option = Option("title", "T", "The title")
    static let limit: Option = Option("limit", "N", "Print no more than N")
    static let count: Option = Option("count", "Print only how many there are")

    let name: String
    /// What its value is called; nil for a switch.
    let value: String?
    let help: String
    /// The only values that it takes, if it is limited to some.
    let choices: [String]

    init(_ name: String, _ value: String?, _ help: String, choices: [String] = []) {
        self.choices = choices
        self.name = name
        self.value = value
        self.help = help
    }

    init(_ name: String, _ help: String) {
        self.init(name, nil, help)
    }

    var usage: String {
        "--\(name)" + (value.map { " " + (choices.isEmpty ? $0 : choices.joined(separator: "|")) } ?? "")
    }
}

/// The command line is wrong. Postern ends with status 2.
struct UsageError: Error, CustomStringConvertible {
    let description: String

    init(_ description: String) {
        self.description = description
    }
}

/// The command line is right but could not be carried out. Postern ends with status 1, as for any other error.
struct Failure: Error, CustomStringConvertible {
    let description: String

    init(_ description: String) {
        self.description = description
    }
}

/// Runs code that reads the command line, so that what it cannot read counts as wrong usage.
func asUsage<Value>(_ read: () throws -> Value) throws -> Value {
    do { return try read() } catch { throw UsageError(String(describing: error)) }
}
