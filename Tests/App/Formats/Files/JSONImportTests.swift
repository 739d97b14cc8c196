import FoundationEssentials
import Glibc
import PosternFiles
import PosternJSON
import PosternModel
import PosternTestSupport
import PosternText
import Testing

struct JSONImportTests {
    @Test(.enabled(if: SampleData.isPresent, "needs POSTERN_SAMPLE_DATA"))
    func `JSONPlaceholder's data gives 100 posts with 5 comments each, and 200 to-dos of which 90 are done`() throws {
        let file = try Imported(path: SampleData.path("jsonplaceholder/data.json"))
        #expect(file.posts.count == 100)
        #expect(file.posts.first?.content.author == "Leanne Graham")
        #expect(file.posts.allSatisfy { post in file.comments.count { $0.content.post == post.sourceID } == 5 })
        #expect(file.todos.count == 200)
        #expect(file.todos.count(where: \.content.isCompleted) == 90)
    }

    @Test func `records come as authors, posts, comments and to-dos, whatever the order in the file`() throws {
        let file = try Imported(
            """
            {"todos": [{"id": "t", "title": "Sow"}], "albums": [{"x": [1]}],
             "comments": [{"id": 3, "postId": "7", "name": "Lovely", "email": "ann@example.org", "body": "Thanks"}],
             "posts": [{"id": 7, "userId": 2.0, "title": "Beans", "body": "Up"}], "users": [{"id": "2", "name": "Sam"}]}
            """)
        #expect(file.order == "apct")
        #expect(file.posts.map(\.content.author) == ["Sam"])
        #expect(file.posts.map(\.content.status) == [.published])
        #expect(file.comments.map(\.content.post) == ["7"])
        #expect(file.comments.map(\.content.author) == ["ann@example.org"])
        #expect(file.comments.map(\.content.body) == ["Lovely\nThanks"])
    }

    @Test(arguments: [
        (#"[{"title": "a"}, {"title": "b", "body": "c"}]"#, "pp"), (#"[{"title": "a", "completed": false}]"#, "t"),
        (#"[{"postId": 1, "body": "a"}]"#, "c"), (#"[{"id": 1, "name": "Sam"}]"#, "a"), ("[]", ""),
    ])
    func `a bare array takes its kind from its keys`(text: String, kinds: String) throws {
        #expect(try Imported(text).order == kinds)
    }

    @Test func `truth values are read as people write them`() throws {
        let items = [#""yes""#, #""TRUE""#, #""x""#, "1", #""no""#, #""""#, "0", "null"].map {
            #"{"completed": \#($0)}"#
        }
        let todos = try Imported("[\(items.joined(separator: ","))]").todos
        #expect(todos.map(\.content.isCompleted) == [true, true, true, true, false, false, false, false])
    }

    @Test(arguments: [
        (
            "{\"todos\": [{},\r\n {\"priority\": 12}]}",
            #"line 2, column 2: to-do 2: "priority" should be a number from 1 to 9"#
        ),
        (#"{"posts": [{"title": ["a"]}]}"#, #"line 1, column 12: post 1: "title" should be text, not ["a"]"#),
        (#"{"todos": [{"due": "2027-02-30"}]}"#, #"to-do 1: "due" should be a date"#),
        (#"{"todos": [{"parent": 4}]}"#, #""parent" should be the id of a to-do in this file"#),
        (#"{"comments": [{"body": "a"}]}"#, #"comment 1: "postId" is missing"#),
        (#"{"posts": [3]}"#, "post 1: expected an object, not 3"),
        (#"{"posts": {}}"#, #""posts" should be an array"#),
        (#"{"albums": []}"#, "expected an array, or an object with posts"),
        (#"[{"colour": 1}]"#, "the array holds no posts"),
        ("", "line 1: the file is empty"),
    ])
    func `a wrong value is named with its file, place, item and key`(text: String, words: String) throws {
        let message = try #require(throws: FileError.self) { try Imported(text) }.description
        #expect(message.contains("items.json, line "))
        #expect(message.contains(words))
    }

    @Test func `a file that is cut off gives no record at all`() throws {
        let folder = try TemporaryFolder()
        let reader = try ImportFile(
            path: folder.write("cut.json", #"{"posts": [{"title": "a"}, {"ti"#.utf8), options: Imported.options)
        #expect(throws: FileError.self) { try reader.read { _ in Issue.record("A record came") } }
    }

    @Test func `a missing file and an empty folder are named with the reason`() throws {
        let folder = try TemporaryFolder()
        let missing = folder.path + "/none"
        #expect(throws: FileError.unreadable(path: missing, reason: "No such file or directory")) {
            try Imported(path: missing)
        }
        #expect(throws: FileError.unreadable(path: folder.path, reason: "it is a folder with no post in Markdown")) {
            try Imported(path: folder.path)
        }
        withExtendedLifetime(folder) {}
    }

    @Test func `a pipe is read like a file`() throws {
        var ends: [Int32] = [0, 0]
        try #require(pipe(&ends) == 0)
        defer { close(ends[0]) }
        let text = #"{"posts": [{"userId": 1}], "users": [{"id": 1, "name": "Sam"}]}"#
        try #require(write(ends[1], text, text.utf8.count) == text.utf8.count)
        close(ends[1])
        #expect(try Imported(path: "/dev/fd/\(ends[0])").posts.map(\.content.author) == ["Sam"])
    }

    @Test func `a list far into a UTF-16 file is found`() throws {
        let body = String(repeating: "é😀", count: 40_000)
        let text = "\u{FEFF}{\"posts\": [{\"body\": \"\(body)\"}],\r\n\"todos\": [{\"title\": \"Sow\"}]}"
        let folder = try TemporaryFolder()
        let file = try Imported(
            path: folder.write("wide.json", text.utf16.flatMap { [UInt8($0 & 0xFF), UInt8($0 >> 8)] }))
        #expect(file.posts.first?.content.body == body)
        #expect(file.todos.map(\.content.title) == ["Sow"])
        withExtendedLifetime(folder) {}
    }

    @Test func `a comment comes before its replies, and none is lost to a missing parent or a circle`() throws {
        let links = [(1, "2"), (2, "3"), (3, "null"), (4, "99"), (5, "6"), (6, "5")]
        let items = links.map { #"{"id": \#($0), "postId": 1, "parent": \#($1)}"# }
        #expect(
            try Imported("[\(items.joined(separator: ","))]").comments.map(\.sourceID) == [
                "3", "2", "1", "4", "6", "5",
            ])
    }

    @Test func `a step points at its parent's UUID, which is the same at every import`() throws {
        let text = #"[{"id": 2, "title": "Dig", "parent": 1}, {"id": 1, "title": "Garden"}]"#
        let todos = try Imported(text).todos
        let parent = try #require(todos[1].uuid)
        #expect(todos[0].content.parent == parent)
        #expect(try Imported(text).todos == todos)
    }

    @Test func `what is written is read back with every field`() throws {
        let date = Date(timeIntervalSince1970: 1_803_891_600)
        func item<Content>(_ content: Content) -> Item<Content> {
            Item(
                id: ItemID(rawValue: 8), uuid: "u", account: AccountID(rawValue: 1), remoteID: nil, modified: date,
                isPending: true, content: content)
        }
        func portable<Content>(_ content: Content) -> PortableItem<Content> {
            var item = PortableItem(uuid: "u", sourceID: "8", modified: date, content: content)
            item.account = "sam"
            return item
        }
        var post = PostContent()
        (post.title, post.body, post.format, post.author, post.authorID) = ("T", "a\r\n\u{1B}b", .html, "Sam", "2")
        (post.date, post.status, post.link, post.tags, post.categories) = (date, .draft, "l", ["a, b"], ["c"])
        (post.isUnread, post.isStarred) = (false, true)
        var todo = TodoContent()
        (todo.title, todo.notes, todo.isCompleted, todo.completedAt, todo.created) = ("T", "N", true, date, date)
        (todo.start, todo.due, todo.priority) = (When(iso: "2027-02-01"), .moment(date, zone: "Europe/Oslo"), 3)
        (todo.list, todo.tags, todo.parent, todo.recurrence) = ("L", ["t"], "parent-uuid", "FREQ=DAILY")
        (todo.post, todo.link) = ("post-uuid", "l")
        let written = JSONValue(item(todo), account: "sam", parent: ItemID(rawValue: 5))
        #expect(written["due"] == .string("2027-03-01T09:00:00Z"))
        #expect(written["parent"] == .number("5"))
        let file = try Imported("{\"todos\": [\(written.serialized())]}")
        #expect(file.todos == [portable(todo)])
        let posts = try Imported(JSONValue.array([JSONValue(item(post), account: "sam")]).serialized(.indented())).posts
        var unsent = portable(post)
        unsent.isPending = true
        #expect(posts == [unsent])
    }
}
