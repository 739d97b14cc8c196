import PosternText

/// What is wrong with a JSON text, and where.
public struct JSONError: Error, Hashable, CustomStringConvertible {
    public enum Cause: Hashable, Sendable, CustomStringConvertible {
        case cutOff(expected: String)
        case unexpected(Unicode.Scalar, expected: String)
        case badEscape
        case textAfterEnd
        case tooDeep
        case tooLarge
        /// The text is JSON, but does not say what its reader needs.
        case content(String)

        public var description: String {
            switch self {
            case .cutOff(let expected):
                "the text is cut off; expected \(expected)"
            case .unexpected(let scalar, let expected):
                "unexpected character \(JSONValue.string(String(scalar)).serialized()); expected \(expected)"
            case .badEscape:
                "bad escape in a string; a backslash itself is written \\\\"
            case .textAfterEnd:
                "there is more text after the end of the JSON"
            case .tooDeep:
                "the nesting is deeper than \(JSONScanner.depthLimit) levels"
            case .tooLarge:
                "one item is larger than \(JSONScanner.byteLimit >> 20) MB or \(JSONScanner.valueLimit) values"
            case .content(let problem):
                problem
            }
        }
    }

    public let position: TextPosition
    public let cause: Cause

    public init(at position: TextPosition, _ cause: Cause) {
        self.position = position
        self.cause = cause
    }

    public var description: String { "\(position): \(cause)" }
}
