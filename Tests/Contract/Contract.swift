import FoundationEssentials
import PosternModel
import PosternStore
import PosternSync
import Testing

/// What every back end must do, shown by two devices that sync through it with the real engine.
///
/// Each clause works on items of its own, so the server may hold others and may be shared between clauses.
public enum Contract: CaseIterable, Sendable {
    case creation, awkwardText, offlineEdit, separateFields, sameField, deletionAndUndo, editOfDeleted
    case deletionOfEdited, lostCreation, lostEdit, lostDeletion, editDuringCreation, comments
    case cachingHost

    /// Checks the clause for posts and for to-dos, as far as the subject's user may write them.
    public func check(_ subject: Subject) async throws {
        let capabilities = subject.grant.capabilities
        try #require(capabilities[.post]?.isWritable == true || capabilities[.todo]?.isWritable == true)
        if capabilities[.post]?.isWritable == true { try await check(Story<PostContent>(subject)) }
        if capabilities[.todo]?.isWritable == true { try await check(Story<TodoContent>(subject)) }
    }

    private func check<Content>(_ story: Story<Content>) async throws {
        switch self {
        case .creation: try await story.creationArrivesOnce()
        case .awkwardText: try await story.awkwardTextArrivesWhole()
        case .offlineEdit: try await story.offlineEditArrivesLater()
        case .separateFields: try await story.editsOfSeparateFieldsMerge()
        case .sameField: try await story.editsOfOneFieldConflict()
        case .deletionAndUndo: try await story.deletionArrivesAndIsUndone()
        case .editOfDeleted: try await story.editOfDeletedItemConflicts()
        case .deletionOfEdited: try await story.deletionOfEditedItemConflicts()
        case .lostCreation: try await story.lostCreationIsNotDoubled()
        case .lostEdit: try await story.lostEditIsNoConflict()
        case .lostDeletion: try await story.lostDeletionIsFinished()
        case .editDuringCreation: try await story.editDuringCreationSurvives()
        case .cachingHost: try await story.cacheLosesNoEdit()
        case .comments: try await story.commentsFindTheirPost()
        }
    }
}

/// Ann and Bob, who share an account, and the item that they both work on.
struct Story<Content: ItemContent>: Sendable {
    let ann: Device
    let bob: Device
    let capabilities: Capabilities
    /// How the item's title starts, whatever it is changed to.
    let name: String = UUID().uuidString.prefix(8).lowercased()
    /// A field other than the title, and a new value for it.
    let other: (field: FieldName, value: FieldValue)

    init(_ subject: Subject) async throws {
        ann = try await Device(subject)
        bob = try await Device(subject)
        capabilities = subject.grant.capabilities
        other = Content.kind == .post ? (.body, .text("Other text")) : (.completed, true.fieldValue)
    }

    /// Ann makes the item, and both have it.
    func share() async throws {
        try await ann.add(Content.sample(name))
        try await syncBoth()
    }

    func syncBoth() async throws {
        try await ann.sync()
        try await bob.sync()
    }

    func retitle(on device: Device, _ suffix: String) async throws {
        try await device.edit(Content.self, name) { $0[.title] = .text(name + suffix) }
    }

    /// What follows the name in the title of each copy.
    func titles(on device: Device) throws -> [String] {
        try device.items(Content.self).map(\.content.label).filter { $0.hasPrefix(name) }
            .map { String($0.dropFirst(name.count)) }
    }

    /// The states of the device's own changes, leaving out whatever else is wrong on a shared server.
    func states(on device: Device) throws -> [SyncIssue.State] {
        try device.syncIssues().filter { $0.item != nil }.map(\.state)
    }

    func expectAgreement(on titles: [String], sourceLocation: SourceLocation = #_sourceLocation) async throws {
        try await syncBoth()
        try await ann.sync()
        for device in [ann, bob] {
            #expect(try self.titles(on: device) == titles, sourceLocation: sourceLocation)
            #expect(try states(on: device) == [], sourceLocation: sourceLocation)
        }
    }
}
