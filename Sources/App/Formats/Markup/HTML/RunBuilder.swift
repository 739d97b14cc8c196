import PosternModel

/// Gathers the text of one block, collapsing white space as a browser does.
struct RunBuilder {
    struct Look: Equatable {
        var traits: Document.Traits = []
        var link: String?
        var picture: String?

        /// The look of the space between two words.
        fileprivate func shared(with other: Look) -> Look {
            Look(traits: traits.intersection(other.traits), link: link == other.link ? link : nil)
        }
    }

    private var pieces: [(bytes: [UInt8], look: Look)] = []
    /// White space is held back until more text follows, so none is left at either end.
    private var holdsSpace = false
    private var heldBreaks = 0

    var isEmpty: Bool { pieces.isEmpty }

    mutating func addSpace() {
        holdsSpace = true
    }

    mutating func addBreak() {
        heldBreaks += 1
    }

    /// Breaks the line unless it is broken already.
    mutating func endLine() {
        heldBreaks = max(heldBreaks, 1)
    }

    mutating func add(_ bytes: some Sequence<UInt8>, _ look: Look) {
        if let last = pieces.last?.look, heldBreaks > 0 {
            append(repeatElement(0x0A, count: min(heldBreaks, 2)), last.shared(with: look))
        } else if let last = pieces.last?.look, holdsSpace {
            append(CollectionOfOne(0x20), last.shared(with: look))
        }
        holdsSpace = false
        heldBreaks = 0
        append(bytes, look)
    }

    /// Hands over the runs and starts afresh.
    mutating func take() -> [Document.Run] {
        defer { self = RunBuilder() }
        return pieces.flatMap { bytes, look in
            guard look.link != nil || look.picture != nil || look.traits.contains(.code) else {
                return Document.Run.linkingAddresses(in: bytes[...], traits: look.traits)
            }
            let text = String(decoding: bytes, as: UTF8.self)
            return [Document.Run(text, traits: look.traits, link: look.link, picture: look.picture)]
        }
    }

    private mutating func append(_ bytes: some Sequence<UInt8>, _ look: Look) {
        if pieces.last?.look != look { pieces.append(([], look)) }
        pieces[pieces.count - 1].bytes.append(contentsOf: bytes)
    }
}
