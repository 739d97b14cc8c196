/// Nested folders as one text, such as `News/Local`. A slash or a backslash within a name has a backslash before it.
public enum FolderPath {
    /// Nil for no folder.
    public static func joining(_ names: [String]) -> String? {
        guard !names.isEmpty else { return nil }
        return names.map { $0.replacing("\\", with: "\\\\").replacing("/", with: "\\/") }.joined(separator: "/")
    }

    /// From the outermost folder in. Empty names are left out.
    public static func names(in path: String) -> [String] {
        var names = [""]
        var rest = path[...]
        while let next = rest.popFirst() {
            if next == "/" {
                names.append("")
            } else if next == "\\", let escaped = rest.first, escaped == "/" || escaped == "\\" {
                names[names.count - 1].append(rest.removeFirst())
            } else {
                names[names.count - 1].append(next)
            }
        }
        return names.filter { !$0.isEmpty }
    }
}
