/// A place in some markup, which moves forward.
public struct ByteCursor {
    public let bytes: [UInt8]
    public var offset: Int = 0

    public init(_ bytes: [UInt8]) {
        self.bytes = bytes
    }

    @inlinable public var isAtEnd: Bool { offset >= bytes.count }

    /// A byte as a character, to be compared with ASCII. Nil past the end.
    @inlinable public func peek(_ distance: Int = 0) -> Unicode.Scalar? {
        offset + distance < bytes.count ? Unicode.Scalar(bytes[offset + distance]) : nil
    }

    public func isAt(_ text: StaticString) -> Bool { text.withUTF8Buffer { bytes[offset...].starts(with: $0) } }

    /// Steps over the bytes that pass a test, and gives them.
    @inlinable @discardableResult
    public mutating func take(while isWanted: (Unicode.Scalar) -> Bool) -> ArraySlice<UInt8> {
        let start = offset
        var end = start
        while end < bytes.count, isWanted(Unicode.Scalar(bytes[end])) { end += 1 }
        offset = end
        return bytes[start..<end]
    }

    /// Steps past the next `ending`, and gives all up to there. Nil, without moving, if there is none in reach.
    public mutating func take(through ending: StaticString, within reach: Int = .max) -> ArraySlice<UInt8>? {
        ending.withUTF8Buffer { take(through: $0, within: reach) }
    }

    public mutating func take(through ending: UnsafeBufferPointer<UInt8>, within reach: Int = .max) -> ArraySlice<
        UInt8
    >? {
        guard let first = ending.first else { return [] }
        let end = offset + min(reach, bytes.count - offset)
        var index = offset
        while index < end, bytes[index] != first || !bytes[index...].starts(with: ending) { index += 1 }
        guard index < end else { return nil }
        let start = offset
        offset = index + ending.count
        return bytes[start..<offset]
    }

    /// Steps over a value and the quotes around it, and gives the value. Nil if no quote is here, or it never closes.
    public mutating func takeQuoted() -> ArraySlice<UInt8>? {
        guard let quote = peek(), quote == "\"" || quote == "'" else { return nil }
        offset += 1
        let value = take { $0 != quote }
        guard !isAtEnd else { return nil }
        offset += 1
        return value
    }
}

extension Unicode.Scalar {
    /// Whether a name in markup may start with this byte.
    @inlinable public var startsName: Bool { (0x61...0x7A).contains(value | 0x20) || self == "_" || value >= 0x80 }

    @inlinable public var continuesName: Bool { startsName || ("0"...":").contains(self) || self == "-" || self == "." }
}
