import FoundationEssentials
import PosternModel

/// An item that is ready to be sent, as it was at one moment.
struct OutgoingChange<Content: ItemContent>: Sendable {
    /// An earlier write whose outcome is not known.
    enum UnansweredWrite: Sendable {
        /// - Parameters:
        ///   - mayHaveArrived: False when the failure suggests that the request never got through.
        ///   - claimedID: The id that a server which may only pretend to store has answered with.
        case creation(sent: Content, mayHaveArrived: Bool, claimedID: String?)
        case change(sent: Content)
    }

    let item: Item<Content>
    let isDeleted: Bool
    /// The item's content, with the server's ids for references.
    let content: Content
    /// The server's copy; nil when it has none. If the item has a `remoteID` all the same, it is in the trash.
    let base: RemoteItem<Content>?
    /// For an item that the server lacks, the copies that it once had, the last to be lost first.
    let lostCopies: [RemoteItem<Content>]
    /// What an earlier creation sent, which may have arrived though nothing was found of it.
    let missingCreation: Content?
    /// The fields to send: those that differ from the base, or all for an item that the server lacks.
    let fields: Set<FieldName>
    let original: String?
    let finishesCreation: Bool
    let unansweredWrite: UnansweredWrite?
    /// Whether the last attempt to send it failed.
    let hasFailed: Bool
    let pictures: OutgoingPictures

    /// The request that sends it.
    var request: SendAttempt.Kind {
        if base == nil { return .create }
        return isDeleted ? .delete : .update
    }

    /// The copy that may be in the server's trash.
    var trashedCopy: RemoteItem<Content>? { lostCopies.first { $0.id == item.remoteID } }

    func newItem(with content: Content) -> NewItem<Content> {
        var new = NewItem(uuid: item.uuid, content: content, original: original, lostCopy: lostCopies.first?.content)
        new.media = pictures.inLibrary
        return new
    }

    func edit(of base: RemoteItem<Content>) -> Edit<Content> {
        var edit = Edit(base: base, content: content, fields: fields, finishesCreation: finishesCreation)
        edit.media = pictures.inLibrary
        return edit
    }

    /// Whether sending it would publish at once what the person meant for a time that has passed.
    ///
    /// - Parameter now: The time on the server.
    func missesItsSchedule(at now: Date) -> Bool {
        guard !isDeleted, content.value(of: .status) == PostStatus.scheduled.fieldValue,
            let date = content.value(of: .date).flatMap(Date.init(fieldValue:))
        else { return false }
        let sendsSchedule = fields.contains(.status) || (fields.contains(.date) && base != nil)
        return sendsSchedule && date <= now
    }
}
