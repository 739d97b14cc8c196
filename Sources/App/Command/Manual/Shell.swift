/// A shell, and its completion script as drawn from the table of commands.
enum Shell: String, CaseIterable {
    case bash, zsh, fish

    /// Prints the name of each account.
    private static let accountNames: String = "postern accounts 2>/dev/null | cut -f1"

    func completions(for commands: [Command]) -> String {
        // The longest name first, so that `posts add` is tried before `posts`.
        let ordered = commands.sorted { $0.words.count > $1.words.count }
        switch self {
        case .bash: return bash(ordered)
        case .zsh: return zsh(ordered)
        case .fish: return fish(ordered)
        }
    }

    private func bash(_ commands: [Command]) -> String {
        let cases = commands.map { command in
            let values = command.allOptions.filter { $0.value != nil }.map { option in
                let answer =
                    option == .account
                    ? "words=$(\(Self.accountNames))"
                    : option.choices.isEmpty ? "return" : "words='\(option.choices.joined(separator: " "))'"
                return "--\(option.name)) \(answer) ;;"
            }
            let words = command.nextWords(among: commands).map(\.word) + command.allOptions.map { "--\($0.name)" }
            return
                "    \(command.pattern)) case $3 in \(values.joined(separator: " ")) *) words='\(words.joined(separator: " "))' ;; esac ;;"
        }
        return """
            _postern() {
              local words word
              case "${COMP_WORDS[*]:1:COMP_CWORD-1} " in
            \(cases.joined(separator: "\n"))
              esac
              COMPREPLY=()
              for word in $words; do [[ $word == "$2"* && ( $2 == -* || $word != -* ) ]] && COMPREPLY+=("$word"); done
            }
            complete -o default -F _postern postern
            """
    }

    private func zsh(_ commands: [Command]) -> String {
        let cases = commands.map { command in
            var specs = command.allOptions.map { option in
                let action =
                    option == .account
                    ? "{compadd -- ${(f)\"$(\(Self.accountNames))\"}}"
                    : option.takesFile
                        ? "_files" : option.choices.isEmpty ? " " : "(\(option.choices.joined(separator: " ")))"
                return "*--\(option.name)[\(option.help)]" + (option.value == nil ? "" : ":\(option.name):\(action)")
            }
            let next = command.nextWords(among: commands).map { "\($0.word)\\:\"\($0.summary)\"" }
            if !next.isEmpty {
                specs.append("1:command:((\(next.joined(separator: " "))))")
            } else if command.takesFile {
                specs.append("1:file:_files")
            }
            let skip = command.words.count
            return
                "  \(command.pattern)) shift \(skip) words; (( CURRENT -= \(skip) )); _arguments \(specs.map(quoted).joined(separator: " ")) ;;"
        }
        return "#compdef postern\ncase \"${words[2,CURRENT-1]} \" in\n\(cases.joined(separator: "\n"))\nesac"
    }

    private func fish(_ commands: [Command]) -> String {
        let cases = commands.map {
            "        case \(quoted($0.name.isEmpty ? "*" : $0.name + " *")); test \"$argv\" = \(quoted($0.name))"
        }
        let rules = commands.flatMap { command in
            let start = "complete -c postern -n \(quoted("__postern_at \(command.name)"))"
            let options = command.allOptions.map { option in
                let values = option == .account ? "(\(Self.accountNames))" : option.choices.joined(separator: " ")
                let value = option.value == nil ? "" : option.takesFile ? " -rF" : " -xa \(quoted(values))"
                return "\(start) -l \(option.name)\(value) -d \(quoted(option.help))"
            }
            return command.nextWords(among: commands).map { "\(start) -a \($0.word) -d \(quoted($0.summary))" }
                + options + (command.takesFile ? ["\(start) -F"] : [])
        }
        let function =
            ["function __postern_at", "    set -l words (commandline -opc)", "    switch \"$words[2..] \""] + cases + [
                "    end", "end",
            ]
        return (function + ["complete -c postern -f"] + rules).joined(separator: "\n")
    }

    private func quoted(_ text: String) -> String { "'" + text.replacing("'", with: #"'\''"#) + "'" }
}

extension Command {
    fileprivate var pattern: String { name.isEmpty ? "*" : "'\(name) '*" }
    fileprivate var takesFile: Bool { arguments.contains("FILE") }

    /// The subcommands, or the choices of an argument written as `a|b`.
    fileprivate func nextWords(among commands: [Command]) -> [(word: String, summary: String)] {
        subcommands(among: commands).compactMap { command in command.words.last.map { ($0, command.summary) } }
            + arguments.filter { $0.contains("|") }.flatMap { $0.split(separator: "|") }.map { (String($0), summary) }
    }
}

extension Option {
    fileprivate var takesFile: Bool { value == "FILE" }
}
