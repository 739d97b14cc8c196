import PosternMarkup
import PosternModel

/// A title that holds tags. Postern shows and edits only its words, and the edit is then made to the HTML.
struct TitleMarkup {
    /// A word, or one character of any other kind.
    private struct Piece {
        var text: String
        /// As the title spells it, with any tags inside it.
        var html: String
        var tagsBefore: String = ""
        var tagsInside: String = ""
        var tagsAfter: String = ""
    }

    private var pieces: [Piece] = []
    private var tagsAtEnd: String = ""

    init(_ html: String) {
        var tags = ""
        var rest = html[...]
        while !rest.isEmpty {
            if let tag = Self.prefix(of: rest, from: "<", to: ">") {
                rest = rest[tag.endIndex...]
                if tag.hasPrefix("</"), tags.isEmpty, !pieces.isEmpty {
                    pieces[pieces.count - 1].tagsAfter += tag
                } else {
                    tags += tag
                }
                continue
            }
            let spelling = Self.prefix(of: rest, from: "&", to: ";") ?? rest.prefix(1)
            rest = rest[spelling.endIndex...]
            let text = spelling.count > 1 ? Document.plainText(ofHTML: String(spelling)) : String(spelling)
            append(Piece(text: text, html: String(spelling), tagsBefore: tags))
            tags = ""
        }
        tagsAtEnd = tags
    }

    /// The HTML with these words, and each tag still around the words that it was around.
    ///
    /// - Returns: Nil if no word is left of the old title, or the result would not read as `title`.
    func html(saying title: String) -> String? {
        let wanted = TitleMarkup(title.escapedForHTML).pieces
        var removed: Set<Int> = []
        var inserted: Set<Int> = []
        for change in wanted.map(\.text).difference(from: pieces.map(\.text)) {
            switch change {
            case .remove(let offset, _, _): removed.insert(offset)
            case .insert(let offset, _, _): inserted.insert(offset)
            }
        }
        guard pieces.indices.contains(where: { !removed.contains($0) && Self.isWord(pieces[$0].text) }) else {
            return nil
        }

        var next = 0
        func takeInserted() -> String {
            let run = wanted.indices[next...].prefix(while: inserted.contains)
            next += run.count
            return run.map { wanted[$0].html }.joined()
        }
        var html = ""
        for (index, piece) in pieces.enumerated() {
            if removed.contains(index) {
                let tagged = piece.tagsBefore + takeInserted() + piece.tagsInside + piece.tagsAfter
                html += tagged
            } else {
                html += takeInserted() + piece.tagsBefore + piece.html + piece.tagsAfter
                next += 1
            }
        }
        html += tagsAtEnd + takeInserted()
        return Document.plainText(ofHTML: html) == title ? html : nil
    }

    private mutating func append(_ piece: Piece) {
        guard var last = pieces.last, Self.isWord(last.text), Self.isWord(piece.text) else {
            return pieces.append(piece)
        }
        let tags = last.tagsAfter + piece.tagsBefore
        last.text += piece.text
        last.html += tags + piece.html
        last.tagsInside += tags
        last.tagsAfter = ""
        pieces[pieces.count - 1] = last
    }

    /// In a script that has no spaces, each character is a piece.
    private static func isWord(_ text: String) -> Bool {
        !text.isEmpty && text.unicodeScalars.allSatisfy { Folding.isInWord($0) && !Folding.isUnspaced($0) }
    }

    /// A tag or an entity at the start of the text.
    private static func prefix(of text: Substring, from opening: Character, to closing: Character) -> Substring? {
        guard text.first == opening, let second = text.dropFirst().first, second.isLetter || "/!#".contains(second),
            let end = text.firstIndex(of: closing)
        else { return nil }
        return opening == "&" && text[..<end].contains { $0.isWhitespace || $0 == "<" } ? nil : text[...end]
    }
}
