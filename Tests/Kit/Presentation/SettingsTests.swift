import FoundationEssentials
import PosternBindings
import PosternPresentation
import PosternTestSupport
import Testing

@MainActor
struct SettingsTests {
    private let folder: TemporaryFolder

    init() throws { folder = try TemporaryFolder() }

    private func open(_ subfolder: String = "") -> Settings {
        Settings(appID: AppID(name: "app", environment: ["APP_HOME": folder.path + subfolder]))
    }

    private func read(_ name: String) throws -> String {
        try String(contentsOfFile: "\(folder.path)/\(name)", encoding: .utf8)
    }

    @Test func `a change is seen at once and lasts`() {
        let settings = open("/new/folder")
        let theme = settings.observable(.theme)
        #expect(theme.value == .terminal)
        settings[.theme] = .highContrast
        #expect(theme.value == .highContrast)
        #expect(open("/new/folder")[.theme] == .highContrast && settings.problem == nil)
    }

    @Test func `what another process or version saved is kept`() throws {
        let settings = open()
        try folder.write("settings.json", #"{"mouse": false, "later": 1.5}"#.utf8)
        settings[Setting("minutes", default: 0)] = 1
        #expect(try read("settings.json").filter { !$0.isWhitespace } == #"{"later":1.5,"minutes":1,"mouse":false}"#)
    }

    @Test func `a broken file is reported, and set aside rather than overwritten`() throws {
        for (text, name) in [("{\"mouse\": fal", "settings.json.broken"), ("[1]", "settings.json.broken-2")] {
            try folder.write("settings.json", text.utf8)
            let settings = open()
            #expect(settings.problem?.contains("settings.json cannot be read") == true && settings[.mouse])
            settings[.theme] = .dark
            #expect(try read(name) == text && settings.problem?.contains(name) == true)
            #expect(open()[.theme] == .dark)
        }
    }

    @Test func `a wrong value is reported and costs no other setting`() throws {
        try folder.write("settings.json", #"{"theme": "plaid", "mouse": false}"#.utf8)
        let settings = open()
        #expect(settings[.theme] == .terminal && !settings[.mouse])
        #expect(settings.problem?.contains("wrong value for theme") == true)
    }

    @Test func `a change that cannot be saved still applies, and says so`() throws {
        try folder.write("file", "".utf8)
        let settings = open("/file")
        settings[.mouse] = false
        #expect(!settings[.mouse] && settings.problem?.contains("cannot be saved") == true)
    }

    @Test func `a linked file stays a link`() throws {
        let target = try folder.write("dotfile", "{}".utf8)
        try FileManager.default.createSymbolicLink(atPath: folder.path + "/settings.json", withDestinationPath: target)
        open()[.mouse] = false
        #expect(try read("dotfile").contains("mouse"))
    }
}
