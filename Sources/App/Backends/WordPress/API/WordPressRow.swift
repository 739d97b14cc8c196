import FoundationEssentials
import PosternJSON
import PosternMarkup
import PosternModel

/// A post, comment, term or user as the REST API spells it.
struct WordPressRow {
    let id: String
    private let json: JSONValue

    init?(_ json: JSONValue) {
        guard let id = json["id"]?.integer else { return nil }
        self.id = String(id)
        self.json = json
    }

    subscript(key: String) -> JSONValue? { json[key] }

    func text(_ key: String) -> String? { json[key]?.text }

    /// That of a term or a user, as plain text.
    var name: String? { text("name").map(Document.plainText(ofHTML:)) }

    /// The ids that a key holds, one or many. Zero stands for none.
    func ids(_ key: String) -> [String] {
        (json[key].map { $0.elements ?? [$0] } ?? []).compactMap(\.integer).filter { $0 != 0 }.map(String.init)
    }

    /// Read from the key's twin in UTC, since the key itself is in the site's zone and does not say so.
    func date(_ key: String) -> Date? { text("\(key)_gmt").flatMap { Date(iso: $0) } }

    /// The text as it is stored. It is sent only to someone who may edit it.
    func raw(_ key: String) -> String? { json[key]?["raw"]?.text }

    func rawOrRendered(_ key: String) -> String { raw(key) ?? json[key]?["rendered"]?.text ?? "" }
}
