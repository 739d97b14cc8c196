import PosternBindings
import PosternModel
import PosternPresentation
import PosternTestApp
import PosternViewModels
import Testing

@MainActor
struct SearchPromptStories {
    private func searching(_ text: String) async throws -> (TestApp, Story<TodoListViewModel>) {
        let app = try await TestApp.with(todos: [
            todo("Rent") { $0.tags = ["home", "house"] },
            todo("Slides") {
                $0.tags = ["Café"]
                $0.list = "Day job"
            },
        ])
        let story = try await Story(app) { TodoListViewModel(state: ListState(), needs: $0) }
        try await story.when { $0.browser.searchPressed() }
        try await story.when { $0.prompt?.text.value = text }
        return (app, story)
    }

    private func note(_ story: Story<TodoListViewModel>) -> String? { story.prompt?.note.map(\.text).joined() }

    @Test(
        arguments: [
            ("pri", "priority:"), ("rent -li", "rent -list:"), ("is:o", "is:open "), ("#caf", "#Café "),
            ("#", "#Café"), ("list:d", "list:\"Day job\" "), ("list:\"day j", "list:\"Day job\" "),
            ("due:<=tom", "due:<=tomorrow "), ("account:", "account:sam "), ("tag:n", "tag:none "), ("rent", "rent"),
            ("\"pri", "\"pri"), ("auth", "auth"),
        ] as [(String, String)])
    func `Tab completes the last word`(typed: String, expected: String) async throws {
        let (app, story) = try await searching(typed)
        try await story.when { $0.prompt?.onTab?() }
        #expect(story.prompt?.text.value == expected)
        withExtendedLifetime(app) {}
    }

    @Test func `Tab steps through the candidates, and the list follows`() async throws {
        let (app, story) = try await searching("tag:ho")
        for expected in ["tag:home", "tag:house", "tag:home"] {
            try await story.when { $0.prompt?.onTab?() }
            #expect(story.prompt?.text.value == expected)
            #expect(story.browser.model.window.rows.map(\.title) == ["Rent"])
        }
        withExtendedLifetime(app) {}
    }

    @Test func `Tab waits for names that are still being read`() async throws {
        let (app, story) = try await searching("")
        try await story.when { list in
            list.prompt?.text.value = "#c"
            list.prompt?.onTab?()
        }
        #expect(story.prompt?.text.value == "#Café ")
        withExtendedLifetime(app) {}
    }

    @Test(
        arguments: [
            ("", "tab  is:  tag:  list:  due:  start:  completed:  priority:  account:"),
            ("tag:ho", "tab  home  house"), ("rent", ""), ("https://example.org", ""),
            ("tga:home", "“tga:” is not a filter, so it is taken as words. Did you mean tag:?"),
            ("prio:1", "“prio:” is not a filter, so it is taken as words. Did you mean priority:?"),
            ("url:x", "“url:” is not a filter, so it is taken as words."),
            ("tag:hom ", "There is no tag “hom”. Did you mean home?"),
            ("is:dnoe", "“dnoe” is not a state of a to-do. Did you mean done?"),
            ("is:foo", "“foo” is not a state of a to-do. Try open, done, repeating."),
            ("author:eve", "author: is for posts, so no to-do matches it."),
            ("due:soon", "due: takes a date such as today, week or <2027-03-01, not “soon”."),
            ("priority:0", "priority: takes 1 to 9, <3, any or none, not “0”."),
        ] as [(String, String)])
    func `the note offers candidates, or says what is unknown`(typed: String, expected: String) async throws {
        let (app, story) = try await searching(typed)
        #expect(note(story) == expected)
        withExtendedLifetime(app) {}
    }

    @Test func `a problem is still shown after Enter`() async throws {
        let (app, story) = try await searching("#zebra")
        try await story.when { $0.promptSubmitted() }
        #expect(story.status == "There is no tag “zebra”.")
        withExtendedLifetime(app) {}
    }
}
