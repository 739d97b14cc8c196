import PosternJSON
import PosternModel
import PosternStore
import PosternText
import PosternViewModels

extension Invocation {
    /// Prints a list as lines, or as one JSON array if `--json` was given, without holding it in memory.
    func printList<Element>(
        line: @escaping (Element) throws -> String, json: @escaping (Element) throws -> JSONValue,
        forEach: ((Element) throws -> Void) throws -> Void
    ) throws {
        guard arguments.has(.json) else { return try forEach { try console.print(line($0).oneLine) } }
        var isEmpty = true
        try forEach { element in
            try console.write((isEmpty ? "[\n  " : ",\n  ") + json(element).serialized())
            isEmpty = false
        }
        try console.write(isEmpty ? "[]\n" : "\n]\n")
    }

    /// Prints the items of a listing, as far as `--search` and `--limit` allow.
    func printItems<Row: ItemRow>(
        of listing: ([AccountID]) -> Listing<Row>, line: @escaping (Item<Row.Content>) -> String,
        json: @escaping (Item<Row.Content>, _ account: String, Reader) throws -> JSONValue
    ) throws {
        let limit = try arguments.number(.limit) ?? .max
        let accounts = try accounts()
        if accounts.isEmpty { console.say(Self.nobodyLoggedIn) }
        let names = Dictionary(uniqueKeysWithValues: accounts.map { ($0.id, $0.name) })
        let (listing, dates) = (listing(accounts.map(\.id)), try self.dates)
        try store.read { reader in
            try printList(
                line: { "\($0.id)\t\(line($0).replacing("\t", with: " "))" },
                json: { try json($0, names[$0.account] ?? "", reader) },
                forEach: { print in
                    guard let text = arguments[.search] else {
                        return try reader.listings.forEachItem(of: listing, limit: limit, print)
                    }
                    for id in try reader.search.ids(
                        matching: SearchQuery(text), in: listing, now: dates.now, zone: dates.zone
                    )
                    .prefix(limit) {
                        try reader.items.item(Row.Content.self, id, in: accounts.map(\.id)).map(print)
                    }
                })
        }
    }
}
