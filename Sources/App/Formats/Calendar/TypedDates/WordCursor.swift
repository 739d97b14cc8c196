/// Reads a phrase from left to right, a word at a time, whatever its case and commas.
struct WordCursor {
    /// A sentence that goes on with one of these has not been using the words before it.
    private static let connectors: Set<String> = [
        "about", "re", "to", "for", "with", "at", "in", "on", "and", "or", "if", "before", "after",
    ]

    private var words: ArraySlice<String>

    init(_ text: String) {
        words = text.lowercased().split { $0.isWhitespace || $0 == "," }.map(String.init)[...]
    }

    /// - Parameter words: In lower case.
    init(words: ArraySlice<String>) {
        self.words = words
    }

    /// The index of the next word.
    var position: Int { words.startIndex }
    var isAtEnd: Bool { words.isEmpty }
    /// Whether nothing follows that the words so far could be describing.
    var isAtBreak: Bool { words.first.map { $0.isEmpty || Self.connectors.contains($0) } ?? true }

    /// Steps over the next word if it is one of these.
    @discardableResult
    mutating func skip(_ choices: String...) -> Bool {
        take { choices.contains($0) ? true : nil } ?? false
    }

    /// Steps over the next word if `read` makes something of it.
    mutating func take<Value>(_ read: (String) -> Value?) -> Value? {
        guard let value = words.first.flatMap(read) else { return nil }
        words.removeFirst()
        return value
    }

    /// Steps over the words that `read` takes, or over none if it fails.
    mutating func attempt<Value>(_ read: (inout WordCursor) -> Value?) -> Value? {
        var copy = self
        guard let value = read(&copy) else { return nil }
        self = copy
        return value
    }

    /// A small number, in digits or as `a`, `two`, `other`.
    mutating func count() -> Int? {
        let names = ["a": 1, "an": 1, "one": 1, "two": 2, "other": 2, "three": 3, "four": 4, "five": 5, "six": 6]
        return take { names[$0] ?? Int(digits: $0, count: 1...4) }
    }

    /// Steps over one of `units`, singular or plural.
    mutating func unit<Value>(among units: [String: Value]) -> Value? {
        take { units[$0] ?? ($0.hasSuffix("s") ? units[String($0.dropLast())] : nil) }
    }
}
