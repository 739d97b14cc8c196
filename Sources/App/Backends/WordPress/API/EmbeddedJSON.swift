import PosternJSON

/// Finds the JSON in a reply to which plugins and caches have added notices or comments.
enum EmbeddedJSON {
    /// The first value that `isWanted`. A part of a value that is cut short is never taken for the whole.
    static func first(in bytes: [UInt8], where isWanted: (JSONValue) -> Bool) -> JSONValue? {
        if let whole = try? JSONValue(parsing: bytes) { return isWanted(whole) ? whole : nil }
        var offset = 0
        while let start = bytes.indices[offset...].first(where: { opensValue(bytes[$0...]) }) {
            guard let end = end(ofValueIn: bytes[start...]) else { return nil }
            // What does not parse is more noise.
            if let value = try? JSONValue(parsing: Array(bytes[start..<end])), isWanted(value) { return value }
            offset = end
        }
        // Two brackets could be anywhere in a web page, so they count only at either end.
        let visible = bytes.filter { $0 > 0x20 && $0 < 0x80 }
        let isEmptyList = visible.starts(with: "[]".utf8) || visible.suffix(2).elementsEqual("[]".utf8)
        return isEmptyList && isWanted(.array([])) ? .array([]) : nil
    }

    private static func opensValue(_ bytes: ArraySlice<UInt8>) -> Bool {
        bytes.starts(with: "{\"".utf8) || bytes.starts(with: "[{".utf8)
    }

    private static func end(ofValueIn bytes: ArraySlice<UInt8>) -> Int? {
        var depth = 0
        var isInString = false
        var isEscaped = false
        for index in bytes.indices {
            switch Unicode.Scalar(bytes[index]) {
            case _ where isEscaped: isEscaped = false
            case "\\": isEscaped = isInString
            case "\"": isInString.toggle()
            case "{" where !isInString, "[" where !isInString: depth += 1
            case "}" where !isInString, "]" where !isInString: depth -= 1
            default: break
            }
            if depth == 0 { return index + 1 }
        }
        return nil
    }
}
