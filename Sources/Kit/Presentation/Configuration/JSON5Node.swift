/// A value in a JSON5 text, with the place where it starts.
struct JSON5Node {
    enum Content {
        case object([(name: JSON5Node, value: JSON5Node)])
        case array([JSON5Node])
        /// A string without its quotes, or a bare name, number or constant as it was written.
        case scalar(String)
    }

    /// Counted from 1, in characters.
    struct Place {
        var line = 1
        var column = 1
    }

    /// Something wrong at a place in the text.
    struct Mistake: Error {
        let place: Place
        let message: String
    }

    let content: Content
    let place: Place

    func mistake(_ message: String) -> Mistake { Mistake(place: place, message: message) }

    /// - Parameter expected: What belongs here, for the message if this is an object or an array.
    func text(expected: String) throws(Mistake) -> String {
        guard case .scalar(let text) = content else { throw mistake("Expected \(expected).") }
        return text
    }

    /// The members of an object, each under one of `names`, which are matched in any case.
    ///
    /// - Parameter noun: What the names stand for, such as "action".
    func members(named names: [String], noun: String) throws(Mistake) -> [(name: String, value: JSON5Node)] {
        guard case .object(let members) = content else { throw mistake("Expected { here, with one \(noun) to a line.") }
        var result: [(name: String, value: JSON5Node)] = []
        for (node, value) in members {
            let typed = try node.text(expected: "a name")
            guard let name = names.first(where: { $0.lowercased() == typed.lowercased() }) else {
                throw node.mistake("There is no \(noun) called \(typed.quoted)." + typed.suggestion(among: names))
            }
            guard !result.contains(where: { $0.name == name }) else {
                throw node.mistake("The \(noun) \(name.quoted) is given twice. Remove one.")
            }
            result.append((name, value))
        }
        return result
    }
}

extension String {
    /// The start of the text in quotes, with control characters escaped so that it is safe to print.
    var quoted: String { String(prefix(40)).debugDescription }
}
