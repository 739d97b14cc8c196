import PosternPresentation
import Testing

struct AppIDTests {
    @Test func `directories follow XDG, ignoring a relative path`() {
        let id = AppID(name: "notes", environment: ["HOME": "/h", "XDG_DATA_HOME": "/d", "XDG_STATE_HOME": "here"])
        #expect(id.configDirectory == "/h/.config/notes")
        #expect(id.dataDirectory == "/d/notes")
        #expect(id.stateDirectory == "/h/.local/state/notes")
    }

    @Test func `the app's own variable puts everything in one folder`() {
        let id = AppID(name: "my-notes", environment: ["MY_NOTES_HOME": "/all", "XDG_DATA_HOME": "/d"])
        #expect([id.configDirectory, id.dataDirectory, id.stateDirectory] == ["/all", "/all", "/all"])
    }
}
