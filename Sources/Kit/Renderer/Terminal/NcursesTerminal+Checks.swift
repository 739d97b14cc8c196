import CNcurses
import PosternPlatform

/// What starting the terminal would find, learnt without taking it over. Ask only while none is started.
extension NcursesTerminal {
    /// What to do if the locale lets only ASCII be shown; nil under UTF-8.
    public static var localeNotice: String? {
        NcursesDisplay.adoptLocale() ? nil : "Showing ASCII only. For accents, set LC_ALL=C.UTF-8."
    }

    /// The type that `TERM` names, and the one that is used for it, which differs if terminfo lacks the first.
    public static func types() throws(TerminalError) -> (named: String, used: String) {
        let types = try TerminalSettings { name in getenv(name).map { String(cString: $0) } }.types
        guard let used = types.first(where: { postern_describe($0) }), postern_capability("cup") != nil else {
            throw .unusableType(types[0])
        }
        return (types[0], used)
    }
}
