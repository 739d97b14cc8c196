/// A word of a typed line. Double quotes join several words into one.
struct TypedWord {
    /// Without its quotes.
    let text: String
    /// Whether it began with a quote, and so has no special meaning.
    let isLiteral: Bool

    /// A quote opens at the start of a word, or after `#` or `@`. One that is never closed is a plain character.
    static func split(_ line: String) -> [TypedWord] {
        let lastQuote = line.lastIndex(where: isQuote) ?? line.startIndex
        var words: [TypedWord] = []
        var rest = line.drop(while: \.isWhitespace)
        while !rest.isEmpty {
            let sigil = rest.prefix(rest.first == "#" || rest.first == "@" ? 1 : 0)
            let body = rest[sigil.endIndex...]
            let isQuoted = body.first.map(isQuote) == true && body.startIndex < lastQuote
            let quoted = isQuoted ? body.dropFirst().prefix { !isQuote($0) } : ""
            let tail = (isQuoted ? body[quoted.endIndex...].dropFirst() : body).prefix { !$0.isWhitespace }
            words.append(TypedWord(text: "\(sigil)\(quoted)\(tail)", isLiteral: isQuoted && sigil.isEmpty))
            rest = rest[tail.endIndex...].drop(while: \.isWhitespace)
        }
        return words
    }

    private static func isQuote(_ character: Character) -> Bool {
        character == "\"" || character == "“" || character == "”"
    }
}
