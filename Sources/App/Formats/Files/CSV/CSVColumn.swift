import PosternModel

/// A column that Postern reads, named by its key in JSON.
struct CSVColumn: Sendable {
    let key: String
    let type: FieldType
    /// The field that a table with this column says something about.
    var field: FieldName?
    /// Its other names, in lower case and without spaces or punctuation.
    var headings: [String] = []

    /// The fields of to-dos and posts, and the columns that say what an item is and where it belongs.
    static let all: [CSVColumn] =
        columns(of: TodoContent.self) + columns(of: PostContent.self) + [
            CSVColumn(key: "parent", type: .reference, field: .parent, headings: ["parentid"]),
            CSVColumn(key: "modified", type: .moment, headings: ["lastmodified"]),
        ] + ["uuid", "id", "postId", "account", "kind"].map { CSVColumn(key: $0, type: .reference) }

    var holdsDate: Bool { type == .moment || type == .when }

    /// Whether spaces at either end of a quoted cell are part of its value. A UUID from elsewhere may be any text.
    var keepsSpaces: Bool { type == .line || type == .text || key == "uuid" || key == "parentUUID" }

    private static func columns<Content: ItemContent>(of kind: Content.Type) -> [CSVColumn] {
        kind.fields.flatMap { field in
            let own = CSVColumn(key: field.key, type: field.type, field: field.name, headings: field.headings)
            return field.zoneKey.map { [own, CSVColumn(key: $0, type: .reference)] } ?? [own]
        }
    }
}
