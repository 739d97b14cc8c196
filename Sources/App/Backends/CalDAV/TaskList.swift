import FoundationEssentials
import PosternModel
import PosternText
import PosternXML

/// A calendar collection that can hold to-dos.
struct TaskList: Sendable {
    static let properties: [XMLTree.Name] = [
        .resourceType, .displayName, .components, .privileges, .syncToken, .collectionTag,
    ]

    let path: String
    var name: String
    var isReadOnly: Bool = false
    /// Whether it takes nothing but to-dos.
    var isDedicated: Bool = true
    var token: String?
    /// Changes whenever anything in the list does.
    var stamp: String?
}

extension TaskList {
    /// Fails for a folder of any other kind. What a server does not say, it is taken to allow.
    init?(_ row: Multistatus.Row, at serverTime: Date?) {
        let components = row[.components]?.children.compactMap { $0.attributes["name"]?.uppercased() } ?? []
        let privileges = Set(row[.privileges]?.children.flatMap(\.children).map(\.name.local) ?? [])
        func allows(_ names: String...) -> Bool { privileges.isEmpty || !privileges.isDisjoint(with: names + ["all"]) }
        guard row.isCalendar, components.isEmpty || components.contains("VTODO"), allows("read", "write") else {
            return nil
        }
        // Vikunja numbers its favourites and saved filters below zero. They repeat the to-dos of other lists.
        if row.path.hasPrefix("/dav/projects/-") { return nil }
        func trusted(_ name: XMLTree.Name) -> String? { row.text(of: name).flatMap { RowStamp($0) == nil ? $0 : nil } }
        let token = trusted(.syncToken)
        let name = row.text(of: .displayName) ?? row.path.split(separator: "/").last?.percentDecoded ?? "/"
        self.init(
            path: row.path, name: name, isReadOnly: !allows("write", "write-content"),
            isDedicated: components == ["VTODO"],
            token: token?.settled(at: serverTime),
            stamp: (token ?? trusted(.collectionTag))?.settled(at: serverTime))
    }

    /// Where a to-do of ours goes. Servers stumble over many characters in a name, and a UID may hold any.
    func path(for uid: String) -> String {
        let isPlain =
            uid.utf8.count <= 100 && uid.allSatisfy { $0 == "-" || ($0.isASCII && ($0.isLetter || $0.isNumber)) }
        return "\(path)/\(isPlain ? uid : uid.stableHash).ics"
    }

    /// The path of the list that holds an item.
    static func path(holding item: String) -> String { String(item[..<(item.lastIndex(of: "/") ?? item.startIndex)]) }
}
