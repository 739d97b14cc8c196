/// Colours and key bindings, from a file that people edit by hand and that the app never writes.
///
///     {
///       colors: { accent: "magenta", secondary: 244 },
///       keys: { down: ["down", "ctrl-n"], quit: "x", suspend: [] },
///     }
public struct Configuration: Equatable, Sendable {
    /// The default keys, with the file's in their place.
    public private(set) var keyMap: KeyMap
    /// Foregrounds that replace those of any theme.
    public private(set) var colors: [ColorRole: Color]
    /// The values of the app's own keys, as far as the file gives them.
    public private(set) var texts: [String: String] = [:]
    /// The file's first mistake, with its place and the nearest valid name. With one, the rest is the defaults.
    public private(set) var problem: String?

    public init(keyMap: KeyMap = KeyMap(), colors: [ColorRole: Color] = [:]) {
        self.keyMap = keyMap
        self.colors = colors
    }

    /// Reads `config.json5` in the app's config directory, if it is there. This needs no terminal.
    ///
    /// - Parameter actions: The app's own actions. Those of the kit are always known.
    public init(appID: AppID, actions: [Action]) { self.init(appID: appID, actions: actions, textKeys: []) }

    /// As ``init(appID:actions:)``, for an app that has keys of its own beside `colors` and `keys`.
    ///
    /// - Parameter textKeys: Each takes one text, which ``texts`` then holds.
    public init(appID: AppID, actions: [Action], textKeys: [String]) {
        self.init()
        let path = Self.path(for: appID)
        let text: String
        do {
            text = try SmallFile(path: path).read() ?? ""
        } catch {
            problem = "\(path) cannot be read: \(error). The default colours and keys are in use."
            return
        }
        do {
            if let root = try JSON5Parser.parse(text) {
                self = try Self(root, actions: Action.standard + actions, textKeys: textKeys)
            }
        } catch {
            problem = """
                \(path), line \(error.place.line), column \(error.place.column): \(error.message) \
                The default colours and keys are in use.
                """
        }
    }

    /// Where the file is looked for.
    public static func path(for appID: AppID) -> String { appID.configDirectory + "/config.json5" }

    private init(_ root: JSON5Node, actions: [Action], textKeys: [String]) throws(JSON5Node.Mistake) {
        self.init()
        for (section, node) in try root.members(named: ["colors", "colours", "keys"] + textKeys, noun: "section") {
            if textKeys.contains(section) {
                texts[section] = try node.text(expected: "text in quotes")
            } else if section == "keys" {
                var overrides: [String: [Key]] = [:]
                for (name, keys) in try node.members(named: actions.map(\.name), noun: "action") {
                    overrides[name] = try Self.keys(in: keys)
                }
                keyMap = KeyMap(overrides: overrides)
            } else {
                for (name, color) in try node.members(named: ColorRole.allCases.map(\.rawValue), noun: "colour role") {
                    if let role = ColorRole(rawValue: name) { colors[role] = try Self.color(in: color) }
                }
            }
        }
    }

    private static func keys(in node: JSON5Node) throws(JSON5Node.Mistake) -> [Key] {
        let nodes = if case .array(let elements) = node.content { elements } else { [node] }
        return try nodes.map { node throws(JSON5Node.Mistake) in
            let name = try node.text(expected: "a key such as \"ctrl-n\"")
            guard let key = Key(name) else {
                let chords = name.last.map { $0.isASCII && $0.isLetter ? ["ctrl-\($0)", "alt-\($0)"] : [] } ?? []
                let names = Array(Key.names.values) + chords + (1...12).map { "f\($0)" }
                throw node.mistake("There is no key called \(name.quoted)." + name.suggestion(among: names))
            }
            if let twin = key.twin { throw node.mistake("Terminals send \(key) as \(twin). Use that, or another key.") }
            return key
        }
    }

    private static func color(in node: JSON5Node) throws(JSON5Node.Mistake) -> Color {
        let name = try node.text(expected: "a colour such as \"cyan\"")
        guard let color = Color(name: name.lowercased()) else {
            let isWord = name.first?.isLetter == true
            let advice = isWord ? name.suggestion(among: Color.names) : " Use a name, 0 to 255, or #rrggbb."
            throw node.mistake("There is no colour called \(name.quoted)." + advice)
        }
        return color
    }
}

extension Key {
    /// The key that this one arrives as, if it can never arrive as itself.
    fileprivate var twin: Key? {
        switch self {
        case .control("h"): .backspace
        case .control("i"): .tab
        case .control("j"), .control("m"): .enter
        case .control("["): .escape
        default: nil
        }
    }
}
