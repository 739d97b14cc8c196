import Foundation

/// One of Nextcloud's calendars: its objects, with those in the trash bin, and the log of its changes.
public struct NextcloudCalendar: Sendable {
    /// What the user is to the calendar.
    public enum Access: Sendable {
        case owner, writer, reader
    }

    public var isTrashed: Bool = false
    let name: String
    let component: String
    let access: Access
    /// The oldest first.
    private(set) var objects: [NextcloudObject] = []
    /// The name of the object that each change concerned.
    private(set) var changes: [String] = []

    public init(_ name: String, holding component: String = "VTODO", access: Access = .owner) {
        self.name = name
        self.component = component
        self.access = access
    }

    /// The objects that are not in the trash bin, by name, as they are stored.
    public var texts: [String: String] {
        Dictionary(uniqueKeysWithValues: objects.filter { !$0.isTrashed }.map { ($0.name, $0.text) })
    }

    public var trashedNames: [String] { objects.filter(\.isTrashed).map(\.name) }

    /// Stores an object as another program would.
    public mutating func store(_ text: String, as name: String) {
        if let index = index(of: name) {
            objects[index].text = text
        } else {
            objects.append(NextcloudObject(name: name, text: text))
        }
        changes.append(name)
    }

    /// Takes the latest object out of the trash bin, as the web page does.
    public mutating func restoreLatest() {
        guard let index = objects.lastIndex(where: \.isTrashed) else { return }
        objects[index].name.replace("-deleted.ics", with: ".ics")
        objects[index].isTrashed = false
        changes.append(objects[index].name)
    }

    mutating func answer(_ request: LoopbackRequest, about name: String, trashRule: Nextcloud.TrashRule)
        throws(SabreError) -> LoopbackReply
    {
        // Where the trash bin renames, what is in it can still be reached by name.
        let object = objects.first { $0.name == name && (!$0.isTrashed || trashRule == .renames) }
        if request.method == "GET" {
            guard let object else { throw .notFound }
            return LoopbackReply(headers: ["ETag": object.tag], body: Data(object.text(for: access).utf8))
        }
        guard access != .reader else {
            throw SabreError(403, "User did not have the required privileges", condition: "<d:need-privileges/>")
        }
        guard MockDAV.conditionsHold(request, tag: object?.tag) else { throw SabreError(412, "A condition failed") }
        switch request.method {
        case "PUT":
            let new = try NextcloudObject(name: name, text: request.text).validated(holding: component)
            if object == nil { try makeRoom(for: new, trashRule: trashRule) }
            store(new.text, as: name)
            // An ETag would say that the text was stored as it came.
            return LoopbackReply(
                status: object == nil ? 201 : 204, headers: new.text == request.text ? ["ETag": new.tag] : [:])
        case "DELETE":
            try moveToTrash(name)
            return LoopbackReply(status: 204)
        default:
            throw SabreError(501, "The mock lacks this method")
        }
    }

    private func index(of name: String) -> Int? { objects.firstIndex { $0.name == name } }

    private mutating func makeRoom(for new: NextcloudObject, trashRule: Nextcloud.TrashRule) throws(SabreError) {
        let namesakes = objects.filter { $0.uid == new.uid }
        guard namesakes.allSatisfy(\.isTrashed) else {
            let message = "Calendar object with uid already exists in this calendar collection."
            throw trashRule == .purges
                ? SabreError(409, message, condition: "<k:no-uid-conflict/>") : SabreError(400, message)
        }
        guard let old = namesakes.first?.name else { return }
        switch trashRule {
        case .purges:
            objects.removeAll { $0.name == old }
            changes.append(old)
        case .renames:
            try moveToTrash(old)
        }
    }

    private mutating func moveToTrash(_ name: String) throws(SabreError) {
        guard let index = index(of: name) else { throw .notFound }
        let newName = name.replacing(/\.ics$/, with: "-deleted.ics")
        guard self.index(of: newName) == nil else {
            throw SabreError(
                403,
                "A calendar object with URI \(newName) already exists in calendar 2, "
                    + "therefore this object can't be moved into the trashbin")
        }
        objects[index].name = newName
        objects[index].isTrashed = true
        changes.append(name)
    }
}
