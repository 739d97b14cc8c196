import PosternFiles
import PosternHTTP
import PosternJSON
import PosternSync

/// One reply to a request for a list: a bare array, or an object that holds the array and says what follows.
struct RESTPage<Value> {
    typealias Conversion = (JSONItem, _ id: String) throws -> Value?

    static var itemLimit: Int { 250_000 }

    /// Each item is converted as it is scanned, so that keys which nobody reads take up no memory.
    private(set) var items: [(id: String, value: Value?)] = []
    /// The length of the whole list, when the server tells it.
    private(set) var total: Int?
    /// Nil when the server does not tell.
    private(set) var hasNext: Bool?
    private(set) var isBareArray: Bool = false

    /// - Throws: `JSONError`.
    init(_ response: HTTPResponse, of resource: RESTResource, convert: Conversion) throws {
        total = response.headers["X-Total-Count"].flatMap { Int($0) }
        if response.headers.values(of: "Link").contains(where: { $0.contains("rel=\"next\"") }) { hasNext = true }
        var scanner = JSONScanner(bytes: response.body)
        if try scanner.peekShape() == .object {
            try readEnvelope(&scanner, of: resource, convert: convert)
        } else {
            isBareArray = true
            try readItems(&scanner, of: resource, convert: convert)
        }
        try scanner.finish()
    }

    private mutating func readEnvelope(_ scanner: inout JSONScanner, of resource: RESTResource, convert: Conversion)
        throws
    {
        let start = scanner.position
        var hasItems = false
        try scanner.forEachMember { key, scanner in
            switch key {
            case "data", resource.rawValue:
                hasItems = true
                try readItems(&scanner, of: resource, convert: convert)
            case "items", "total": total = try scanner.readValue().integer
            case "next": hasNext = try scanner.readValue() != .null
            default: try scanner.skipValue()
            }
        }
        guard hasItems else { throw JSONError(at: start, .content("expected a list of \(resource.rawValue)")) }
    }

    private mutating func readItems(_ scanner: inout JSONScanner, of resource: RESTResource, convert: Conversion) throws
    {
        let start = scanner.position
        try JSONItem.forEach(in: &scanner, noun: resource.kind?.noun ?? "user", fields: resource.fields) {
            guard items.count < Self.itemLimit else {
                throw JSONError(at: start, .content("one reply holds more than \(Self.itemLimit) items"))
            }
            let id = try $0.requiredID()
            items.append((id, try convert($0, id)))
        }
    }
}
