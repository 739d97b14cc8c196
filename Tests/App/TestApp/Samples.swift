import Foundation
import PosternModel
import Testing

public func post(
    _ title: String, body: String = "", date: String? = nil, _ edit: (inout PostContent) -> Void = { _ in }
) -> PostContent {
    var post = PostContent()
    post.title = title
    post.body = body
    post.date = date.flatMap { Date(iso: $0) }
    edit(&post)
    return post
}

public func todo(_ title: String, due: String? = nil, _ edit: (inout TodoContent) -> Void = { _ in }) -> TodoContent {
    var todo = TodoContent()
    todo.title = title
    todo.due = due.flatMap { When(iso: $0) }
    edit(&todo)
    return todo
}

public func id(_ number: Int) -> ItemID { ItemID(rawValue: number) }

/// Waits until `condition` holds, and fails the test if that takes two minutes.
@MainActor
public func wait(until condition: () throws -> Bool, sourceLocation: SourceLocation = #_sourceLocation) async throws {
    let deadline = ContinuousClock.now + .seconds(120)
    while try !condition() {
        try #require(ContinuousClock.now < deadline, "Gave up waiting.", sourceLocation: sourceLocation)
        try await Task.sleep(for: .milliseconds(1))
    }
}
