import PosternCalendar
import PosternFeeds
import PosternJSON
import PosternModel
import PosternText

/// A file of items in any format that Postern knows, or a folder of Markdown files, read an item at a time.
public struct ImportFile: Sendable {
    private enum Source {
        case file(TextFile)
        case folder(MarkdownFolder)
    }

    private static let sampleLines: Int = 30

    private let source: Source
    private let options: ImportOptions

    /// - Throws: `FileError`.
    public init(path: String, options: ImportOptions) throws {
        self.options = options
        if [nil, .markdown].contains(options.format), let folder = MarkdownFolder(path: path, options: options) {
            source = .folder(folder)
            return
        }
        let file = try TextFile(path: path, encoding: options.encoding)
        source = .file(try file.repaired(ifStartsWith: "BEGIN:VCALENDAR") { FoldRepair.repairing($0) })
    }

    /// Whose days its dates are.
    public var zone: Zone { options.zone }

    /// A fault may be found only when its item is reached, so a caller that wants all or nothing needs a transaction.
    ///
    /// - Returns: Sentences about how the file was read, and what it holds that Postern does not.
    /// - Throws: `FileError`, and whatever `each` throws.
    @discardableResult
    public func read(_ each: (PortableRecord) throws -> Void) throws -> [String] {
        try read(each, placing: \.item)
    }

    /// - Parameter placing: Turns the post of a Markdown file into its record, as by fetching its pictures.
    public func read(
        _ each: (PortableRecord) throws -> Void, placing: (MarkdownEntry) throws -> PortableItem<PostContent>
    ) throws -> [String] {
        switch source {
        case .folder(let folder): return try folder.read { try each(.post(placing($0))) }
        case .file(let file):
            var warnings = RuleWarnings()
            func checked(_ record: PortableRecord) throws {
                warnings.check(record)
                try each(record)
            }
            let notes = try readItems(of: file, checked, placing: placing)
            return try Self.notes(onEncodingOf: file) + notes + warnings.notes
        }
    }

    /// Names the columns or keys that were passed over, if there are any.
    static func notes(onUnused names: [String]) -> [String] {
        names.isEmpty ? [] : ["Postern has no place for: \(names.joined(separator: ", ").excerpt(limit: 200))."]
    }

    /// OPML names its own encoding, so no guess was used.
    private static func notes(onEncodingOf file: TextFile) throws -> [String] {
        guard let notice = file.notice, try !OPML.recognises(file.source()()) else { return [] }
        return [notice]
    }

    private func readItems(
        of file: TextFile, _ each: (PortableRecord) throws -> Void,
        placing: (MarkdownEntry) throws -> PortableItem<PostContent>
    ) throws -> [String] {
        do {
            let lines = try firstLines(of: file)
            switch try options.format ?? ImportFormat(lines: lines, path: file.path) {
            case .json:
                if var google = GoogleTasksImport(file: file, firstLines: lines, options: options) {
                    return try google.read(each)
                }
                return try JSONImport(file: file, options: options).read(each)
            case .todotxt: try readTodoTxt(file, each)
            case .ics: return try CalendarImport(file: file).read(each)
            case .markdown:
                return try MarkdownImport(file: file, options: options).read { try each(.post(placing($0))) }
            case .opml: return try SubscriptionImport.read(OPML.read(file.bytesForSelfDescribingFormat()), each)
            case .newsboat: return try SubscriptionImport.read(NewsboatURLs.read(file.body()), each)
            case .csv:
                guard let header = CSVHeader(among: lines) else {
                    throw LineError(line: 1, problem: "no row names the columns; one of them must be called title")
                }
                if var todoist = TodoistImport(file: file, header: header, options: options) {
                    return try todoist.read(each)
                }
                if var tickTick = TickTickImport(file: file, header: header, options: options) {
                    return try tickTick.read(each)
                }
                return try CSVImport(file: file, header: header, dateOrder: options.dateOrder).read(each)
            }
            return []
        } catch let error as JSONError {
            throw FileError.invalid(
                path: file.path, place: error.position.description, problem: error.cause.description)
        } catch let error as FeedError {
            throw FileError.invalid(path: file.path, place: "as OPML", problem: error.description)
        } catch let error as LineError {
            throw FileError.invalid(path: file.path, place: "line \(error.line)", problem: error.problem)
        }
    }

    /// Looks at one piece only, since a whole JSON file may be one line.
    private func firstLines(of file: TextFile) throws -> [String] {
        var reader = LineReader(text: String(decoding: try file.source()(), as: UTF8.self))
        var lines: [String] = []
        var filled = 0
        while filled < Self.sampleLines, let line = try reader.next() {
            lines.append(line)
            if !line.trimmed.isEmpty { filled += 1 }
        }
        return lines
    }

    private func readTodoTxt(_ file: TextFile, _ each: (PortableRecord) throws -> Void) throws {
        var reader = LineReader(source: file.source())
        while let line = try reader.next() {
            do {
                if let item = try TodoTxtReader.item(from: line, options: options) { try each(.todo(item)) }
            } catch let error as DateError {
                throw LineError(line: reader.number, problem: "due: \(error.problemInFile)")
            }
        }
    }
}
