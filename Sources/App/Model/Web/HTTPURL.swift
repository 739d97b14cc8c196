import FoundationEssentials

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
        guard let components = URLComponents(string: Self.shielding(text), encodingInvalidCharacters: false),
            let origin = HTTPOrigin(components)
        else { return nil }
        self.init(origin: origin, pathAndQueryOf: components)
    }

    /// Takes a ``description`` apart again, at a small part of the cost of reading an address.
    init?(description: String) {
        let bytes = description.utf8
        let isSecure = bytes.starts(with: "https://".utf8)
        guard isSecure || bytes.starts(with: "http://".utf8) else { return nil }
        let rest = bytes.dropFirst(isSecure ? 8 : 7)
        let name = rest.prefix { $0 != UInt8(ascii: "/") && $0 != UInt8(ascii: "?") }
        guard !name.isEmpty, !name.contains(UInt8(ascii: "@")) else { return nil }
        let pathBytes = rest[name.endIndex...].prefix { $0 != UInt8(ascii: "?") }
        origin = HTTPOrigin(isSecure: isSecure, name: name)
        path = String(Substring(pathBytes))
        if pathBytes.endIndex < rest.endIndex { query = String(Substring(rest[pathBytes.endIndex...].dropFirst())) }
    }

    private init(origin: HTTPOrigin, pathAndQueryOf components: URLComponents) {
        self.origin = origin
        path = Self.unshielding(components.percentEncodedPath)
        query = components.percentEncodedQuery.flatMap { $0.isEmpty ? nil : Self.unshielding($0) }
    }

    public var description: String { "\(origin)\(pathAndQuery)" }

    /// The same path and query on another origin.
    public func moved(to origin: HTTPOrigin) -> HTTPURL {
        var result = HTTPURL(origin: origin)
        result.path = path
        result.query = query
        return result
    }

    /// Adds to the path. A slash within a segment is part of its name.
    public func appending(_ segments: String...) -> HTTPURL { appending(segments: segments) }

    public func appending(segments: [String]) -> HTTPURL {
        var result = self
        for segment in segments {
            let isDots = segment == "." || segment == ".."
            let name = isDots ? String(repeating: "%2E", count: segment.count) : Self.escaping(segment)
            result.path += (result.path.hasSuffix("/") ? "" : "/") + name
        }
        return result
    }

    /// Adds parameters after any that the address has.
    public func adding(query parameters: KeyValuePairs<String, String>) -> HTTPURL {
        var result = self
        let pairs = [query].compactMap { $0 } + parameters.map { Self.escaping($0) + "=" + Self.escaping($1) }
        result.query = pairs.isEmpty ? nil : pairs.joined(separator: "&")
        return result
    }

    /// The address that a link or a redirect from here means; nil unless that is http or https.
    public func resolving(_ reference: String) -> HTTPURL? {
        if reference.hasPrefix("//") { return HTTPURL("\(origin.scheme):\(reference)") }
        if reference.prefix(while: { !"/?#".contains($0) }).contains(":") { return HTTPURL(reference) }
        // The host plays no part in resolving a path, and Foundation might respell it.
        guard let base = URL(string: "http://host" + Self.shielding(pathAndQuery)),
            let target = URLComponents(string: Self.shielding(reference))?.url(relativeTo: base),
            let components = URLComponents(url: target, resolvingAgainstBaseURL: true)
        else { return nil }
        return HTTPURL(origin: origin, pathAndQueryOf: components)
    }

    private var pathAndQuery: String { path + (query.map { "?\($0)" } ?? "") }

    /// Encodes a segment or a parameter, in which nothing has a special meaning.
    private static func escaping(_ text: String) -> String { text.percentEncoded { !$0.isUnreserved } }

    /// Makes any text valid for `URLComponents`, in a way that decoding once undoes, and drops its fragment.
    ///
    /// Left to itself, Foundation encodes a part's escapes again when that part also holds a space. Servers do send
    /// such addresses, and `%20` would become `%2520`.
    private static func shielding(_ text: String) -> String {
        let address = Substring(text.unicodeScalars.prefix { $0 != "#" })
        // The brackets around an IPv6 host are the only ones that are valid.
        let hasIPv6Host = ["http://[", "https://["].contains(where: address.prefix(9).lowercased().hasPrefix)
        let split = hasIPv6Host ? address.firstRange(of: "]")?.upperBound : nil
        let start = address[..<(split ?? address.startIndex)]
        return start + address[start.endIndex...].percentEncoded { !$0.isUnreserved && !isDelimiter($0) }
    }

    /// The normal spelling of a shielded path or query: as it was written, with what may not stand in a URL encoded.
    private static func unshielding(_ part: String) -> String {
        part.percentDecoded.percentEncoded {
            !$0.isUnreserved && !isDelimiter($0) && !"%[]".unicodeScalars.contains($0)
        }
    }

    private static func isDelimiter(_ scalar: Unicode.Scalar) -> Bool {
        "/?:@!$&'()*+,;=".unicodeScalars.contains(scalar)
    }
}
