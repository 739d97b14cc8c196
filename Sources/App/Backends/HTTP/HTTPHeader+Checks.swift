import PosternModel
import PosternText

/// A header that cannot be sent as one line. The value is not kept, since it may be a secret.
public struct InvalidHeader: Error, Hashable, CustomStringConvertible {
    public let name: String

    public var description: String {
        "The header \"\(name.excerpt(limit: 40))\" holds a line break or another character that HTTP forbids. Remove it."
    }
}

extension HTTPHeader {
    public func validate() throws(InvalidHeader) {
        let isToken = name.allSatisfy { $0.isASCII && ($0.isLetter || $0.isNumber || "!#$%&'*+-.^_`|~".contains($0)) }
        let isOneLine = value.utf8.allSatisfy { $0 == UInt8(ascii: "\t") || ($0 >= 0x20 && $0 != 0x7F) }
        guard !name.isEmpty, isToken, isOneLine else { throw InvalidHeader(name: name) }
    }
}

extension [HTTPHeader] {
    /// The value of the first header of that name, in any case.
    public subscript(name: String) -> String? { values(of: name).first }

    public func values(of name: String) -> [String] {
        filter { $0.name.lowercased() == name.lowercased() }.map(\.value)
    }
}
