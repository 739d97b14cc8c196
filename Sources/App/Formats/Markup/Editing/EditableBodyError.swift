/// Why Markdown cannot be made into a post's body.
public enum EditableBodyError: Error, Equatable, CustomStringConvertible {
    /// A marker names a block that the post does not have.
    case unknownBlock(id: String)
    /// A marker is within a paragraph, a list or a table.
    case misplacedBlock(id: String)
    /// The words of a marker were changed. `line` is the marker as it was.
    case rewordedBlock(line: String)
    case tooComplex

    public var description: String {
        switch self {
        case .unknownBlock(let id):
            "The post has no block \(id): it has changed since this Markdown was made, or the line is from another "
                + "post. Take the line from the post as it is now, or delete it."
        case .misplacedBlock(let id):
            "The line for block \(id) is inside other text. Put it on a line of its own, not indented, between empty "
                + "lines."
        case .rewordedBlock(let line):
            "The words in a block's line only describe the block, so a change to them cannot be saved. Put the line "
                + "back as \(line) and change the block in the raw text: Ctrl-T in the editor, or posts edit with "
                + "--format html."
        case .tooComplex: "The Markdown is too deeply nested or too dense to turn into HTML. Simplify it."
        }
    }
}
