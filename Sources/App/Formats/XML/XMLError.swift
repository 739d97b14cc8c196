public enum XMLError: Error, Equatable, CustomStringConvertible {
    case malformed(line: Int)
    /// A document type could define entities, so none is accepted.
    case hasDocumentType
    case tooDeep, tooLarge

    public var description: String {
        switch self {
        case .malformed(let line): "The XML is broken or cut short at line \(line)."
        case .hasDocumentType: "The text declares a document type, as a web page does, and is not plain XML."
        case .tooDeep: "The XML is nested more than \(XMLTree.depthLimit) levels deep."
        case .tooLarge: "The XML is larger than \(XMLTree.sizeLimit >> 20) MB."
        }
    }
}
