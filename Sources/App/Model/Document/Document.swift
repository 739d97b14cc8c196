/// A body as it is read, whichever markup it was written in.
///
/// The blocks are one flat list and each names what it lies within, so no reader has to recurse.
public struct Document: Hashable, Sendable {
    /// Why a document is not shown quite as it was written. Its text is all there in either case.
    public enum Flaw: Hashable, Sendable {
        case brokenMarkup, tooComplex
    }

    public var blocks: [Block]
    public var flaw: Flaw?

    public init(blocks: [Block], flaw: Flaw? = nil) {
        self.blocks = blocks
        self.flaw = flaw
    }
}
