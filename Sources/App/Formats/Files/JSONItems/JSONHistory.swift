import FoundationEssentials
import PosternJSON
import PosternModel
import PosternText

/// A backup's `history`: an object for each version. An item's versions lie together, the newest first. That one has
/// a `body`, and each of the others a `delta` against the one above it.
public struct JSONHistory {
    private static let numbers: ClosedRange<Int> = 1...1_000_000_000

    /// The item whose versions are being read.
    private var current: PortableHistory?

    public static func write(_ history: PortableHistory, to emit: (JSONValue) throws -> Void) rethrows {
        let chain = history.chain
        let texts =
            [JSONValue.Member("body", .string(chain.newest.text.body))]
            + chain.older.map { JSONValue.Member("delta", .string($0.delta.stored)) }
        for (version, text) in zip(chain.versions, texts) {
            let header = version.header
            let object: JSONValue = [
                "kind": .string(history.kind.rawValue), "uuid": .string(history.uuid),
                "account": JSONValue(history.account), "version": JSONValue(header.number),
                "date": .string(header.date.iso), "origin": JSONValue(header.origin?.rawValue),
                "title": .string(header.title), "format": .string(header.format.rawValue),
                "checksum": .string(version.text.body.stableHash), text.key: text.value,
            ]
            try emit(object)
        }
    }

    /// Takes the next version. If that is another item's, the last item's history is handed over.
    mutating func add(_ item: JSONItem, emit: (PortableHistory) throws -> Void) throws {
        let header = try Self.header(of: item)
        let kind: ItemKind = try item.require("kind", as: .choice())
        let uuid = try item.require("uuid", as: .id)
        guard item.has("delta") else {
            try finish(emit: emit)
            let body = try item.require("body", as: .text)
            try Self.check(body, of: item, key: "body")
            let chain = VersionChain(newest: ItemVersion(header, body: body))
            current = PortableHistory(kind: kind, uuid: uuid, account: try item.accountName(), chain: chain)
            return
        }
        let newer = current.map { $0.chain.older.last?.header ?? $0.chain.newest.header }
        guard current?.kind == kind, current?.uuid == uuid, let newer, newer.number > header.number else {
            throw item.error("a \"delta\" must follow a newer version of the same item")
        }
        let link = VersionChain.Link(header, delta: TextDelta(stored: try item.require("delta", as: .text)))
        let body = current?.chain.append(link, limit: TextFile.itemByteLimit)
        try Self.check(body, of: item, key: "delta")
    }

    mutating func finish(emit: (PortableHistory) throws -> Void) rethrows {
        if let current { try emit(current) }
        current = nil
    }

    private static func header(of item: JSONItem) throws -> VersionHeader {
        VersionHeader(
            number: try item.require("version", as: .number(in: numbers, names: [:])),
            date: try item.requiredDate("date"), origin: try item.read("origin", as: .choice()),
            title: try item.read("title", as: .text) ?? "", format: try item.read("format", as: .choice()) ?? .text)
    }

    /// A delta can be well formed and yet give the wrong text, which only the checksum shows.
    private static func check(_ body: String?, of item: JSONItem, key: String) throws {
        let checksum = try item.read("checksum", as: .id)
        guard let body, checksum == nil || checksum == body.stableHash else {
            throw item.error(
                "its \"\(key)\" is damaged; use another copy of the backup, or take \"history\" out of this one")
        }
    }
}
