/// An http or https address, always in one normal spelling and never with a user or password.
public struct HTTPURL: Hashable, Sendable, CustomStringConvertible {
    public let origin: HTTPOrigin
    /// Percent-encoded; empty, or starting with a slash.
    public private(set) var path: String = ""
    /// Percent-encoded, without the question mark.
    public private(set) var query: String?

    public init(origin: HTTPOrigin) {
        self.origin = origin
    }

    /// Reads an absolute address. What may not stand in a URL is encoded, and a fragment is dropped.
    public init?(_ text: String) {
        guard let separator = text.firstRange(of: "://") else { return nil }
        let rest = text[separator.upperBound...].unicodeScalars
        let authority = rest.prefix { !"/?#".unicodeScalars.contains($0) }
        guard let origin = HTTPOrigin(scheme: String(text[..<separator.lowerBound]), authority: String(authority))
        else { return nil }
        self.origin = origin
        (path, query) = Self.pathAndQuery(of: String(rest[authority.endIndex...]))
    }

    public var description: String { "\(origin)\(path)" + (query.map { "?\($0)" } ?? "") }

    /// Adds to the path. A slash within a segment is part of its name.
    public func appending(_ segments: String...) -> HTTPURL { appending(segments: segments) }

    public func appending(segments: [String]) -> HTTPURL {
        var result = self
        for segment in segments {
            let isDots = segment == "." || segment == ".."
            let name = isDots ? String(repeating: "%2E", count: segment.count) : Self.encoding(segment)
            result.path += (result.path.hasSuffix("/") ? "" : "/") + name
        }
        return result
    }

    /// Adds parameters after any that the address has.
    public func adding(query parameters: KeyValuePairs<String, String>) -> HTTPURL {
        var result = self
        let pairs = [query].compactMap { $0 } + parameters.map { Self.encoding($0) + "=" + Self.encoding($1) }
        result.query = pairs.isEmpty ? nil : pairs.joined(separator: "&")
        return result
    }

    /// The address that a link or a redirect from here means; nil unless that is http or https.
    public func resolving(_ reference: String) -> HTTPURL? {
        if reference.hasPrefix("//") { return HTTPURL("\(origin.scheme):\(reference)") }
        if reference.prefix(while: { !"/?#".contains($0) }).contains(":") { return HTTPURL(reference) }
        var result = self
        let (newPath, newQuery) = Self.pathAndQuery(of: reference)
        result.query = newPath.isEmpty ? newQuery ?? query : newQuery
        if !newPath.isEmpty {
            let folder = path.lastIndex(of: "/").map { String(path[...$0]) } ?? "/"
            result.path = Self.removingDots(from: newPath.hasPrefix("/") ? newPath : folder + newPath)
        }
        return result
    }

    private static func pathAndQuery(of text: String) -> (String, String?) {
        let parts = text.unicodeScalars.prefix { $0 != "#" }
            .split(separator: "?", maxSplits: 1, omittingEmptySubsequences: false)
            .map { encoding(String($0), keeping: "%/?:@!$&'()*+,;=[]") }
        return (parts.first ?? "", parts.dropFirst().first.flatMap { $0.isEmpty ? nil : $0 })
    }

    private static func removingDots(from path: String) -> String {
        let segments = path.split(separator: "/", omittingEmptySubsequences: false).dropFirst()
        var kept: [Substring] = []
        for segment in segments where segment != "." {
            if segment == ".." { _ = kept.popLast() } else { kept.append(segment) }
        }
        if segments.last == "." || segments.last == ".." { kept.append("") }
        return "/" + kept.joined(separator: "/")
    }

    private static func encoding(_ text: String, keeping punctuation: String = "") -> String {
        text.utf8.map { byte in
            let character = Character(Unicode.Scalar(byte))
            let isPlain = character.isLetter || character.isNumber || ("-._~" + punctuation).contains(character)
            if character.isASCII, isPlain { return String(character) }
            return (byte < 16 ? "%0" : "%") + String(byte, radix: 16, uppercase: true)
        }.joined()
    }
}
