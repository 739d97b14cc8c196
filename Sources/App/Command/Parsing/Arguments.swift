import PosternModel
import PosternPresentation

/// A command line, checked against the table of commands.
struct Arguments {
    let command: Command
    private(set) var positionals: [String] = []
    private var values: [String: [String]] = [:]

    /// Options may stand anywhere, as `--name value` or `--name=value`. All that follows `--` is an argument.
    init(_ line: [String], commands: [Command]) throws {
        var rest = line[...]
        while let word = rest.popFirst() {
            if word == "--" {
                positionals += rest
                break
            }
            guard word.hasPrefix("--") || word == "-h" else {
                positionals.append(word)
                continue
            }
            let parts = (word == "-h" ? "help" : word.dropFirst(2))
                .split(separator: "=", maxSplits: 1, omittingEmptySubsequences: false).map(String.init)
            let known = Self.option(named: parts[0], after: positionals, among: commands)
            let takesValue = known?.value != nil
            guard let value = parts.dropFirst().first ?? (takesValue ? rest.popFirst() : "") else {
                throw UsageError("--\(parts[0]) needs a value.")
            }
            guard takesValue || parts.count == 1 || known == nil else {
                throw UsageError("--\(parts[0]) takes no value.")
            }
            values[parts[0], default: []].append(value)
        }
        if positionals.first == Option.help.name { values[positionals.removeFirst()] = [""] }
        command = try Self.command(startingWith: positionals, among: commands)
        positionals.removeFirst(command.words.count)
        try check(among: commands)
    }

    func has(_ option: Option) -> Bool { values[option.name] != nil }

    /// The last value given.
    subscript(option: Option) -> String? { values[option.name]?.last }

    /// The value of an option that has choices.
    func choice<Choice: RawRepresentable<String>>(_ option: Option) -> Choice? {
        self[option].flatMap { Choice(rawValue: $0.lowercased()) }
    }

    func all(_ option: Option) -> [String] { values[option.name] ?? [] }

    func require(_ option: Option) throws -> String {
        guard let value = self[option] else { throw UsageError("\(command.name) needs \(option.usage).") }
        return value
    }

    func number(_ option: Option, in range: ClosedRange<Int> = 0...Int.max) throws -> Int? {
        guard let text = self[option] else { return nil }
        guard let number = Int(text), range.contains(number) else {
            let limit = range.upperBound == .max ? "up" : "to \(range.upperBound)"
            throw UsageError("--\(option.name) takes a whole number from \(range.lowerBound) \(limit), not “\(text)”.")
        }
        return number
    }

    /// The first argument, as an item's id.
    func id() throws -> ItemID {
        guard let number = positionals.first.flatMap({ Int($0) }) else {
            throw UsageError("“\(positionals.first ?? "")” is not an id. Ids are the numbers that lists print.")
        }
        return ItemID(rawValue: number)
    }

    /// A file's path as it was given, where `-` stands for standard input.
    static func path(_ given: String) -> String { given == "-" ? "/dev/stdin" : given }

    /// Two commands may use one name differently, as with `--version`. The one that the words so far name decides.
    private static func option(named name: String, after words: [String], among commands: [Command]) -> Option? {
        let named = commands.filter { words.starts(with: $0.words) }.sorted { $0.words.count > $1.words.count }
        return (named + commands).lazy.flatMap(\.allOptions).first { $0.name == name }
    }

    private static func command(startingWith words: [String], among commands: [Command]) throws -> Command {
        let matches = commands.filter { words.starts(with: $0.words) }
        guard let command = matches.max(by: { $0.words.count < $1.words.count }) else {
            throw UsageError("There is no such command.")
        }
        return command
    }

    private func check(among commands: [Command]) throws {
        if positionals.count > command.arguments.count, !command.repeatsLastArgument {
            let extra = positionals[command.arguments.count]
            let next = command.subcommands(among: commands).compactMap(\.words.last)
            guard !next.isEmpty else {
                throw UsageError("\(command.name) does not expect “\(extra)”. Put text that has spaces in quotes.")
            }
            let name = (command.words + [extra]).joined(separator: " ")
            throw UsageError("There is no command “\(name)”.\(extra.suggestion(among: next))")
        }
        let names = command.allOptions.map(\.name)
        if let unknown = values.keys.sorted().first(where: { !names.contains($0) }) {
            let suggestion = "--\(unknown)".suggestion(among: names.map { "--\($0)" })
            throw UsageError(
                "\(command.name.isEmpty ? "postern" : command.name) has no option --\(unknown).\(suggestion)")
        }
        for option in command.options where !option.choices.isEmpty {
            if let wrong = all(option).first(where: { !option.choices.contains($0.lowercased()) }) {
                throw UsageError("--\(option.name) takes \(option.choices.joined(separator: ", ")), not “\(wrong)”.")
            }
        }
        if !has(.help), positionals.count < command.requiredArguments {
            throw UsageError(
                "\(command.name) needs \(command.arguments[positionals.count].replacing("...", with: "")).")
        }
    }
}
