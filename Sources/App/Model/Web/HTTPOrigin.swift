import FoundationEssentials
import PosternPlatform

/// A scheme, a host and a port: the unit within which credentials stay.
public struct HTTPOrigin: Hashable, Sendable, CustomStringConvertible {
    public let isSecure: Bool
    /// In lower case; an IPv6 address has its brackets.
    public let host: String
    /// Nil for the scheme's usual port.
    public let port: UInt16?

    /// Takes only plain host names, and no user or password, so that libcurl cannot find another host than we do.
    init?(_ components: URLComponents) {
        guard let scheme = components.scheme?.lowercased(), scheme == "http" || scheme == "https",
            components.percentEncodedUser == nil, components.percentEncodedPassword == nil,
            let name = components.percentEncodedHost?.percentDecoded, Self.isPlainHost(name)
        else { return nil }
        isSecure = scheme == "https"
        host = name.lowercased()
        // Foundation gives no port for an empty one, nor for one too large. Both are refused.
        let afterHost = components.rangeOfHost.flatMap { components.string?[$0.upperBound...].first }
        if afterHost != ":" {
            port = nil
        } else {
            guard let number = components.port.flatMap(UInt16.init(exactly:)), number > 0 else { return nil }
            port = number == (isSecure ? 443 : 80) ? nil : number
        }
    }

    /// - Parameter name: What ``name`` gave.
    init(isSecure: Bool, name: Substring.UTF8View) {
        let colon = name.last == UInt8(ascii: "]") ? nil : name.lastIndex(of: UInt8(ascii: ":"))
        self.isSecure = isSecure
        host = String(Substring(name[..<(colon ?? name.endIndex)]))
        port = colon.flatMap { UInt16(Substring(name[$0...].dropFirst())) }
    }

    public var scheme: String { isSecure ? "https" : "http" }

    /// The host, with its port if it has one: how messages name a server.
    public var name: String { host + (port.map { ":\($0)" } ?? "") }

    public var description: String { "\(scheme)://\(name)" }

    /// Whether this is surely the computer that Postern runs on.
    public var isLoopback: Bool {
        host == "localhost" || Self.bytes(of: host[...], family: AF_INET)?.first == 127
            || Self.bytes(of: host.dropFirst().dropLast(), family: AF_INET6) == Array(repeating: 0, count: 15) + [1]
    }

    private static func isPlainHost(_ name: String) -> Bool {
        if name.hasPrefix("["), name.hasSuffix("]") {
            return bytes(of: name.dropFirst().dropLast(), family: AF_INET6) != nil
        }
        return !name.isEmpty && name.allSatisfy { $0.isLetter || $0.isNumber || "-._".contains($0) }
    }

    private static func bytes(of address: Substring, family: Int32) -> [UInt8]? {
        var bytes = [UInt8](repeating: 0, count: 16)
        return !address.contains("\0") && inet_pton(family, String(address), &bytes) == 1 ? bytes : nil
    }
}
