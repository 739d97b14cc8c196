import PosternMarkup
import PosternModel

/// Turns text into what the index holds: folded words with spaces between them.
///
/// A script that has no spaces is indexed as overlapping pairs, and then its last character, so that a word of any
/// length can be found inside it.
struct Words {
    /// Names the rules that turn text into words: ours, and those of the libraries. Raise our number with any change
    /// to this type, to `Folding`, or to what `HTMLText` finds, and the index is built again.
    static let version: String = "2, \(Folding.version), \(HTMLText.version)"

    private(set) var bytes: [UInt8] = []
    private var isInUnspacedRun: Bool = false

    init(_ text: String) {
        var text = text
        self = text.withUTF8 { Words($0) }
    }

    /// Takes the words that a reader sees, and none of the markup.
    init(html: UnsafeBufferPointer<UInt8>) {
        self = HTMLText.bytes(of: String(decoding: html, as: UTF8.self)).withUnsafeBufferPointer { Words($0) }
    }

    init(_ text: UnsafeBufferPointer<UInt8>) {
        bytes.reserveCapacity(text.count + 1)
        var index = 0
        while index < text.count {
            // The index itself lowers ASCII and splits it at punctuation, so runs of it are only copied.
            let isPlain = text[index] < 0x80
            var end = index + 1
            while end < text.count, (text[end] < 0x80) == isPlain { end += 1 }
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
}
