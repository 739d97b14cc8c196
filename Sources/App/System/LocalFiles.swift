import FoundationEssentials

/// The person's own files, as they type their paths.
public struct LocalFiles: Sendable {
    let home: String

    /// Where a relative path starts.
    public var workingFolder: String { FileManager.default.currentDirectoryPath }

    /// The path from the root, with `~` made the home folder.
    public func absolutePath(of typed: String) -> String {
        let path = typed == "~" || typed.hasPrefix("~/") ? home + typed.dropFirst() : typed
        return path.hasPrefix("/") ? path : "\(workingFolder)/\(path.trimmingPrefix("./"))"
    }

    /// The paths that start with what is typed, whatever its case: folders, which end in a slash, and files that have one
    /// of these endings.
    public func completions(ofPath typed: String, endings: [String]) -> [String] {
        let folder = typed.lastIndex(of: "/").map { String(typed[...$0]) } ?? ""
        let start = typed.dropFirst(folder.count).lowercased()
        let path = absolutePath(of: folder)
        let names = (try? FileManager.default.contentsOfDirectory(atPath: path)) ?? []
        return names.filter { $0.lowercased().hasPrefix(start) && (!$0.hasPrefix(".") || !start.isEmpty) }.sorted()
            .compactMap { name in
                if endings.contains(where: name.lowercased().hasSuffix) { return folder + name }
                return FileManager.default.fileExists(atPath: "\(path)/\(name)/.") ? folder + name + "/" : nil
            }
    }

    /// Up to `count` bytes; nil unless it is a plain file that can be read.
    public func start(ofFile path: String, count: Int) -> [UInt8]? {
        let file = URL(filePath: path).resolvingSymlinksInPath()
        let type = try? FileManager.default.attributesOfItem(atPath: file.path)[.type] as? FileAttributeType
        guard type == .typeRegular else { return nil }
        return (try? Data(contentsOf: file, options: .alwaysMapped)).map { Array($0.prefix(count)) }
    }
}
