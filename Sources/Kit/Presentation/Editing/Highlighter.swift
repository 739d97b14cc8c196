/// Says how the lines of a text are drawn while it is edited. It is asked only about lines near the screen.
///
/// What a line means may depend on those above it, as inside a block of code. That is its state: a number, which is 0
/// at the start of the text and between any two paragraphs. Lines are UTF-8 with their ending, and a very long one
/// comes in pieces.
public protocol Highlighter: Sendable {
    /// A later run wins over an earlier one, except that one in the primary role only adds its attributes.
    func runs(in line: [UInt8], state: Int) -> [StyledRun]

    /// The state of the next line. Every line above the screen is passed to this once, so it should be quick.
    func state(after line: [UInt8], from state: Int) -> Int
}

extension Highlighter {
    public func state(after line: [UInt8], from state: Int) -> Int { 0 }
}

/// Some bytes of a line, and their style.
public struct StyledRun: Equatable, Sendable {
    public let range: Range<Int>
    public let style: TextStyle

    public init(_ range: Range<Int>, _ style: TextStyle) {
        self.range = range
        self.style = style
    }
}
