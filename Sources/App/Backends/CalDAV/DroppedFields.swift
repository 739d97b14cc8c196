import FoundationEssentials
import PosternCalendar
import PosternModel
import PosternSync

/// The fields in which a write had no effect, on a server that keeps a to-do in fields of its own.
///
/// A value that the server has only put in its own form, such as a priority on a coarser scale, is not among them.
struct DroppedFields {
    /// A server may set these by its own clock, and nobody types them.
    static let stamps: Set<FieldName> = [.created, .completedAt, .acknowledged]
    /// The lines that empty a field on a server to which a missing line means no change.
    private static let emptyLines: KeyValuePairs<FieldName, String> = [
        .notes: "DESCRIPTION:", .start: "DTSTART:", .due: "DUE:", .priority: "PRIORITY:0", .tags: "CATEGORIES:",
    ]

    let fields: Set<FieldName>
    private let sent: TodoContent

    /// - Parameters:
    ///   - stored: The to-do as the server has it after the write.
    ///   - before: What it had until then; blank for a new one.
    init(from stored: RemoteItem<TodoContent>, sent: TodoContent, before: TodoContent = TodoContent()) {
        self.sent = sent
        let compared = RowStamp(stored.version) == nil ? [] : CalendarTodo.fields.subtracting(Self.stamps)
        fields = compared.intersection(stored.content.differences(from: sent))
            .subtracting(stored.content.differences(from: before))
    }

    /// The stored text with an empty line for each field that the server has kept though it was emptied; nil if there
    /// is none.
    func emptying(_ stored: RemoteItem<TodoContent>, at now: Date) throws -> String? {
        let emptied = fields.subtracting(sent.differences(from: TodoContent()))
        let lines = Self.emptyLines.filter { emptied.contains($0.key) }
        guard !lines.isEmpty, var object = try stored.original.flatMap(CalendarTodo.init(parsing:)) else { return nil }
        object.apply(Set(lines.map(\.key)), of: sent, at: now)
        let opening = "BEGIN:VTODO\r\n"
        return object.text.replacing(
            opening, with: opening + lines.map { $0.value + "\r\n" }.joined(), maxReplacements: 1)
    }

    /// The item with these fields left to send, so that the person's values stay here.
    func leftToSend(in item: RemoteItem<TodoContent>) -> RemoteItem<TodoContent> {
        var result = item
        result.unfinishedFields = fields
        return result
    }

    func refusal(by server: String) -> ServerError {
        let labels = TodoContent.fields.filter { fields.contains($0.name) }.map(\.label).joined(separator: ", ")
        return .unsendable(
            reason: "\(server) has taken this to-do, but not these fields: \(labels). "
                + "Your values stay on this computer until you discard them.")
    }
}
