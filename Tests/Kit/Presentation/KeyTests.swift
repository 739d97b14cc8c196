import PosternPresentation
import Testing

struct KeyTests {
    @Test(arguments: [
        ("G", Key.character("G")), ("f", "f"), ("-", "-"), ("space", .space), ("ctrl-r", .control("r")),
        ("alt-B", .alt("B")), ("pgdn", .pageDown), ("shift-tab", .backTab), ("f12", .function(12)),
    ])
    func `a key's name reads back as that key`(name: String, key: Key) {
        #expect(Key(name) == key)
        #expect(key.description == name)
    }

    @Test(arguments: ["", "ctrl-", "ctrl-ab", "f13", "page down"])
    func `a name that is no key is refused`(name: String) {
        #expect(Key(name) == nil)
    }

    @Test func `an override replaces an action's keys and beats another's default`() {
        let keyMap = KeyMap(overrides: ["open": ["j"]])
        #expect(keyMap.action(for: "j", among: [.moveDown, .open]) == .open)
        #expect(keyMap.action(for: .down, among: [.moveDown, .open]) == .moveDown)
        #expect(keyMap.action(for: .enter, among: [.moveDown, .open]) == nil)
    }
}
