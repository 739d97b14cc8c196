import PosternJSON
import PosternModel
import PosternServices
import PosternText
import PosternWording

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

    /// Prints the items of a listing, as far as `--search` and `--limit` allow, or with `--count` their number.
    func printItems<Row: ItemRow>(
        of listing: ([AccountID]) -> ItemListing<Row>, line: @escaping (Item<Row.Content>) -> String,
        json: @escaping (Item<Row.Content>, _ account: String, _ parent: ItemID?) -> JSONValue
    ) throws {
        let limit = try arguments.number(.limit) ?? .max
        let accounts = try accounts()
        if accounts.isEmpty { console.say(Self.nobodyLoggedIn) }
        let names = Dictionary(uniqueKeysWithValues: accounts.map { ($0.id, $0.name) })
        let items = listing(accounts.map(\.id))
        let query = arguments[.search].map(SearchQuery.init)
        for problem in try query.map({ try items.problems(in: $0) }) ?? [] {
            console.say(problem.message(for: Row.Content.kind))
        }
        if arguments.has(.count) { return try console.print(String(min(items.count(matching: query), limit))) }
        try printList(
            line: { item, _ in "\(item.id)\t\(line(item).replacing("\t", with: " "))" },
            json: { item, parent in json(item, names[item.account] ?? "", parent) },
            forEach: { print in
                try items.forEach(matching: query, limit: limit) {
                    try print(($0, $1))
                }
            })
    }
}
