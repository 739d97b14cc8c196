import Foundation

/// The lists of a json-server, with the paging and the writes of each version.
struct MockDatabase {
    typealias Row = RESTServer.Row

    var lists: [String: [Row]]
    private let isVersion1: Bool
    private let fakesWrites: Bool

    init(flavour: RESTServer.Flavour, lists: [String: [Row]]) {
        isVersion1 = flavour == .jsonServer1
        fakesWrites = flavour == .jsonPlaceholder
        let withTextID = { (row: Row) in row.merging(["id": .string(row["id"]?.text ?? "")]) { $1 } }
        self.lists = isVersion1 ? lists.mapValues { $0.map(withTextID) } : lists
    }

    mutating func reply(to request: LoopbackRequest) -> LoopbackReply {
        let segments = request.segments
        guard let name = segments.first, let rows = lists[name] else { return notFound }
        switch (request.method, segments.count) {
        case ("GET", 1):
            return list(rows, query: request.query)
        case ("GET", 2):
            return rows.first { $0["id"]?.text == segments[1] }.map { MockJSON.object($0).reply() } ?? notFound
        case ("GET", 3) where !isVersion1:
            let children = lists[segments[2]]?.filter { $0[Self.foreignKey(for: name)]?.text == segments[1] }
            return children.map { list($0, query: request.query) } ?? notFound
        case ("POST", 1):
            return create(request.fields, in: name, after: rows)
        case ("PUT", 2), ("PATCH", 2), ("DELETE", 2):
            return write(request, to: rows.firstIndex { $0["id"]?.text == segments[1] }, in: name)
        default:
            return notFound
        }
    }

    mutating func insert(_ fields: Row, into name: String) -> Row {
        var row = fields
        let largest = lists[name]?.compactMap { $0["id"]?.text.flatMap { Int($0) } }.max() ?? 0
        row["id"] = isVersion1 ? .string("_-" + UUID().uuidString.prefix(8)) : fields["id"] ?? .integer(largest + 1)
        lists[name, default: []].append(row)
        return row
    }

    private var notFound: LoopbackReply { .json(isVersion1 ? #"{"error":"Not Found"}"# : "{}", status: 404) }

    private var crash: LoopbackReply { .html("<pre>Error\n    at update (plural.js)</pre>", status: 500) }

    private static func foreignKey(for list: String) -> String { list.dropLast() + "Id" }

    /// Version 1.x takes any key that it does not know for a filter; 0.17 only one that some row has.
    private func list(_ all: [Row], query: [String: String]) -> LoopbackReply {
        let filters = query.filter { key, _ in
            isVersion1 ? !["_page", "_per_page", "_sort"].contains(key) : all.contains { $0[key] != nil }
        }
        let rows = all.filter { row in filters.allSatisfy { row[$0]?.text == $1 } }.map(MockJSON.object)
        guard let asked = query["_page"].flatMap({ Int($0) }) else { return MockJSON.array(rows).reply() }
        let size = max(1, query[isVersion1 ? "_per_page" : "_limit"].flatMap { Int($0) } ?? 10)
        let last = max(1, (rows.count + size - 1) / size)
        let page = max(1, isVersion1 ? min(asked, last) : asked)
        let data = MockJSON.array(Array(rows.dropFirst((page - 1) * size).prefix(size)))
        if isVersion1 {
            return MockJSON.object([
                "first": .integer(1), "prev": page > 1 ? .integer(page - 1) : .null,
                "next": page < last ? .integer(page + 1) : .null, "last": .integer(last), "pages": .integer(last),
                "items": .integer(rows.count), "data": data,
            ]).reply()
        }
        var reply = data.reply()
        reply.headers["X-Total-Count"] = String(rows.count)
        if page < last { reply.headers["Link"] = #"<?_page=\#(page + 1)&_limit=\#(size)>; rel="next""# }
        return reply
    }

    private mutating func create(_ fields: Row, in name: String, after rows: [Row]) -> LoopbackReply {
        if fakesWrites {
            return MockJSON.object(fields.merging(["id": .integer(rows.count + 1)]) { $1 }).reply(status: 201)
        }
        if !isVersion1, let id = fields["id"], rows.contains(where: { $0["id"] == id }) { return crash }
        return MockJSON.object(insert(fields, into: name)).reply(status: 201)
    }

    private mutating func write(_ request: LoopbackRequest, to index: Int?, in name: String) -> LoopbackReply {
        if fakesWrites, request.method == "DELETE" { return .json("{}") }
        guard let index, let old = lists[name]?[index] else {
            guard fakesWrites else { return notFound }
            return request.method == "PUT" ? crash : MockJSON.object(request.fields).reply()
        }
        if request.method == "DELETE" {
            lists[name]?.remove(at: index)
            if isVersion1 { clearReferences(to: old, in: name) } else { removeOrphans() }
            return isVersion1 ? MockJSON.object(old).reply() : .json("{}")
        }
        var row = request.method == "PUT" ? request.fields : old.merging(request.fields) { $1 }
        row["id"] = old["id"]
        if !fakesWrites { lists[name]?[index] = row }
        return MockJSON.object(row).reply()
    }

    private mutating func clearReferences(to deleted: Row, in name: String) {
        let key = Self.foreignKey(for: name)
        lists = lists.mapValues { rows in
            rows.map { $0[key]?.text == deleted["id"]?.text ? $0.merging([key: .null]) { $1 } : $0 }
        }
    }

    private mutating func removeOrphans() {
        for (name, parents) in lists {
            let ids = Set(parents.map { $0["id"]?.text })
            let key = Self.foreignKey(for: name)
            lists = lists.mapValues { rows in rows.filter { $0[key] == nil || ids.contains($0[key]?.text) } }
        }
    }
}
