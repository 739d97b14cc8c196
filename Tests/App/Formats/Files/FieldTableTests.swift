import FoundationEssentials
import PosternFiles
import PosternJSON
import PosternModel
import Testing

/// These walk the tables, so a new field is tested as soon as it is declared.
struct FieldTableTests {
    private func filled<Content: ItemContent>(_ kind: Content.Type) -> Item<Content> {
        var content = Content()
        for field in Content.fields {
            let value: FieldValue =
                switch field.type {
                case .line, .text, .reference: .text("some-\(field.name)")
                case .words: ["one", "\(field.name)"].fieldValue
                case .moment: .integer(1_800_000_000)
                case .when: .text("2027-03-01T08:00:00Z[Europe/Oslo]")
                case .flag: (field.value(content) != true.fieldValue).fieldValue
                case .number(let range): range.upperBound.fieldValue
                case .choice(let choices): choices.last.fieldValue
                case .recurrence: .text("FREQ=WEEKLY")
                case .reminders:
                    [Reminder.due(offset: -900), .start(offset: 0), .at(Date(timeIntervalSince1970: 60))].fieldValue
                case .dates: .text("2027-03-01\n2027-03-02T08:00:00Z")
                case .enclosures: Enclosures([Enclosure(url: "https://a.test/e.mp3", type: "audio/mpeg")]).fieldValue
                }
            #expect(field.assign(&content, value), "\(field.name) is declared with a type that it does not have")
        }
        return Item(
            id: ItemID(rawValue: 1), uuid: "u", account: AccountID(rawValue: 1), remoteID: nil,
            modified: Date(timeIntervalSince1970: 0), isPending: false, content: content)
    }

    private func keys(of object: JSONValue) -> String {
        guard case .object(let members) = object else { return "" }
        return members.map(\.key).joined(separator: " ")
    }

    @Test func `every field comes back from JSON`() throws {
        let post = filled(PostContent.self)
        let comment = filled(CommentContent.self)
        let todo = filled(TodoContent.self)
        let file: JSONValue = [
            "posts": .array([JSONValue(post, account: "a")]),
            "comments": .array([JSONValue(comment, account: "a", post: post.id, parent: nil)]),
            "todos": .array([JSONValue(todo, account: "a", parent: nil)]),
        ]
        let imported = try Imported(file.serialized())
        #expect(imported.posts.map(\.content) == [post.content])
        #expect(imported.todos.map(\.content) == [todo.content])
        // A comment's parent is written as an id, which the caller gives.
        #expect(imported.comments.first?.content.differences(from: comment.content) == [.parent])
    }

    @Test func `every field comes back from CSV`() throws {
        let post = filled(PostContent.self)
        let todo = filled(TodoContent.self)
        let table = CSVExport(kinds: [.post, .todo])
        let rows = [
            table.row(JSONValue(post, account: "a"), kind: .post),
            table.row(JSONValue(todo, account: "a", parent: nil), kind: .todo),
        ]
        let imported = try Imported(table.header + rows.joined(), name: "items.csv")
        #expect(imported.posts.map(\.content) == [post.content])
        #expect(imported.todos.map(\.content) == [todo.content])
        #expect(imported.notes.isEmpty)
    }

    @Test func `the released keys keep their order`() {
        let post = filled(PostContent.self)
        let postKeys =
            "id account title body format author date status unread starred pending userId link tags categories"
        let commentKeys = "id account postId parent author email body format date status post"
        let todoKeys =
            "id account list title notes completed due priority tags parent pending dueZone start startZone "
            + "recurrence created completedAt link post parentUUID"
        let comment = JSONValue(filled(CommentContent.self), account: "a", post: post.id, parent: nil)
        #expect(keys(of: JSONValue(post, account: "a")).hasPrefix(postKeys))
        #expect(keys(of: comment).hasPrefix(commentKeys))
        #expect(keys(of: JSONValue(filled(TodoContent.self), account: "a", parent: nil)).hasPrefix(todoKeys))
    }
}
