/// What `--help` prints, drawn from the table of commands.
enum Help {
    static func text(for command: Command, among commands: [Command]) -> String {
        let below = commands.filter { $0.words.starts(with: command.words) && $0.name != command.name }
        var sections = [command.summary + ".", "Usage: \(command.usage) [options]"]
        if !below.isEmpty { sections.append("Commands:\n" + table(below.map { ($0.usage, $0.summary) })) }
        sections.append("Options:\n" + table(command.allOptions.map { ($0.usage, $0.help) }))
        sections.append("Example:\n  postern \(command.example)")
        return sections.joined(separator: "\n\n")
    }

    static func table(_ rows: [(term: String, meaning: String)]) -> String {
        let width = rows.map(\.term.count).max() ?? 0
        return rows.map { "  \($0.term)\(String(repeating: " ", count: width - $0.term.count))  \($0.meaning)" }
            .joined(separator: "\n")
    }
}
