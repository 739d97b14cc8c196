import PosternModel

/// Turns text into what the index holds: folded words with spaces between them.
///
/// A script that has no spaces is indexed as overlapping pairs, and then its last character, so that a word of any
/// length can be found inside it. Taking an item out of the index needs the words that put it in, so a change to
/// these rules needs a migration that builds the index again.
struct Words {
    private(set) var bytes: [UInt8] = []
    private var isInUnspacedRun: Bool = false

    init(_ text: String) {
        var text = text
        self = text.withUTF8 { Words($0, isHTML: false) }
    }

    init(_ text: UnsafeBufferPointer<UInt8>, isHTML: Bool) {
        bytes.reserveCapacity(text.count + 1)
        var index = 0
        while index < text.count {
            if isHTML, let end = Self.endOfMarkup(in: text, at: index) {
                add(" ")
                index = end
                continue
            }
            // The index itself lowers ASCII and splits it at punctuation, so runs of it are only copied.
            let isPlain = text[index] < 0x80
            var end = index + 1
            while end < text.count, (text[end] < 0x80) == isPlain, !(isHTML && Self.opensMarkup(text[end])) { end += 1 }
            let run = UnsafeBufferPointer(rebasing: text[index..<end])
            if isPlain {
                endUnspacedRun()
                bytes.append(contentsOf: run)
            } else {
                for scalar in String(decoding: run, as: UTF8.self).unicodeScalars { Folding.fold(scalar) { add($0) } }
            }
            index = end
        }
        endUnspacedRun()
    }

    /// The words one by one, in lower case.
    var list: [String] {
        String(decoding: bytes, as: UTF8.self).unicodeScalars.split { !Folding.isInWord($0) }.map {
            String($0).lowercased()
        }
    }

    private mutating func add(_ scalar: Unicode.Scalar) {
        let isInWord = Folding.isInWord(scalar)
        guard isInWord, Folding.isUnspaced(scalar) else {
            endUnspacedRun()
            return append(isInWord ? scalar : " ")
        }
        if isInUnspacedRun { append(scalar) }
        append(" ")
        append(scalar)
        isInUnspacedRun = true
    }

    private mutating func endUnspacedRun() {
        if isInUnspacedRun { append(" ") }
        isInUnspacedRun = false
    }

    private mutating func append(_ scalar: Unicode.Scalar) { bytes.append(contentsOf: scalar.utf8) }

    private static func opensMarkup(_ byte: UInt8) -> Bool { byte == UInt8(ascii: "<") || byte == UInt8(ascii: "&") }

    /// Where the tag or entity that starts at `start` ends, if one does.
    private static func endOfMarkup(in text: UnsafeBufferPointer<UInt8>, at start: Int) -> Int? {
        guard opensMarkup(text[start]), start + 1 < text.count, text[start + 1] != UInt8(ascii: " ") else { return nil }
        let isTag = text[start] == UInt8(ascii: "<")
        let closer = UInt8(ascii: isTag ? ">" : ";")
        let stopper = UInt8(ascii: isTag ? "<" : " ")
        let end = text[(start + 1)...].prefix(isTag ? .max : 10).firstIndex { $0 == closer || $0 == stopper }
        return end.flatMap { text[$0] == closer ? $0 + 1 : nil }
    }
}
