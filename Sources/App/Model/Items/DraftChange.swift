/// One change to the values of a draft. Keeping these, and not the values, makes a key cheap in a long text.
public enum DraftChange: Hashable, Sendable {
    /// Nil takes the value away.
    case set(key: String, text: String?)
    /// The range is in bytes of UTF-8.
    case replace(key: String, range: Range<Int>, text: String)
}

extension Draft {
    /// A range that lies beyond its text is brought within it, so that what was typed is still there.
    public mutating func apply(_ changes: [DraftChange]) {
        var bytes = values.mapValues { Array($0.utf8) }
        for change in changes {
            switch change {
            case .set(let key, let text):
                bytes[key] = text.map { Array($0.utf8) }
            case .replace(let key, let range, let text):
                let end = bytes[key]?.count ?? 0
                bytes[key, default: []].replaceSubrange(range.clamped(to: 0..<end), with: text.utf8)
            }
        }
        values = bytes.mapValues { String(decoding: $0, as: UTF8.self) }
    }
}
