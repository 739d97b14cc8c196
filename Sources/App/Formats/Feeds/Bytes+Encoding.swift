import PosternText
import PosternXML

extension [UInt8] {
    /// The text as UTF-8.
    /// - Parameters:
    ///   - charset: The encoding that the server named.
    ///   - attribute: The one with which the text names its own, near its start.
    func utf8(charset: String?, declaredBy attribute: StaticString) -> [UInt8] {
        WebText.utf8(from: self, names: [charset, declaredEncoding(attribute)].compactMap { $0 })
    }

    private func declaredEncoding(_ attribute: StaticString) -> String? {
        var cursor = ByteCursor(Array(prefix(2048)))
        while cursor.take(through: attribute) != nil {
            let punctuation = cursor.take { " =\"'".unicodeScalars.contains($0) }
            guard punctuation.contains(UInt8(ascii: "=")) else { continue }
            return String(decoding: cursor.take(while: \.continuesName), as: UTF8.self)
        }
        return nil
    }
}
