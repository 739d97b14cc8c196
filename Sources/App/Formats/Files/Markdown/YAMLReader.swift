import CYAML
import PosternText

/// Reads front matter in YAML, with libyaml.
struct YAMLReader {
    struct MissingLibrary: Error, CustomStringConvertible {
        let description: String = "Front matter in YAML needs libyaml. Check that \(POSTERN_YAML_LIBRARY) is installed."
    }

    private static let nullSpellings: Set<String> = ["", "~", "null", "Null", "NULL"]
    /// How many bytes and values there may be once every alias has been followed.
    private static let sizeLimit: Int = 256 << 10

    /// The document's nodes, which name each other by their place here, counted from 1. The first is the root.
    private let nodes: UnsafeBufferPointer<yaml_node_t>
    private let firstLine: Int
    private var size: Int = 0

    static func entries(in text: String, firstLine: Int) throws -> [FrontMatter.Entry] {
        guard postern_yaml_is_available() else { throw MissingLibrary() }
        var document = yaml_document_t()
        var line = 0
        if let problem = postern_yaml_load(text, text.utf8.count, &document, &line) {
            throw LineError(
                line: firstLine + line,
                problem: "the front matter is not YAML (\(String(cString: problem))); "
                    + "a value with a colon or other marks in it needs quotes")
        }
        defer { postern_yaml_delete(&document) }
        let nodes = stack(from: document.nodes.start, to: document.nodes.top)
        var reader = YAMLReader(nodes: nodes, firstLine: firstLine)
        return try reader.entries()
    }

    private mutating func entries() throws -> [FrontMatter.Entry] {
        guard let root = nodes.first else { return [] }
        guard root.type == YAML_MAPPING_NODE else {
            throw LineError(line: firstLine, problem: "the front matter should be lines such as title: Rye")
        }
        return try pairs(of: root).map { pair in
            let line = firstLine + node(pair.key).start_mark.line
            let member = try member(pair, depth: 0, line: line)
            return FrontMatter.Entry(key: member.key, path: [member.key], value: member.value, line: line)
        }
    }

    private func node(_ number: Int32) -> yaml_node_t { nodes[Int(number) - 1] }

    private func pairs(of table: yaml_node_t) -> UnsafeBufferPointer<yaml_node_pair_t> {
        Self.stack(from: table.data.mapping.pairs.start, to: table.data.mapping.pairs.top)
    }

    private mutating func member(_ pair: yaml_node_pair_t, depth: Int, line: Int) throws -> FrontMatterValue.Member {
        let key = try value(of: node(pair.key), depth: depth, line: line).json.text ?? ""
        return FrontMatterValue.Member(key, try value(of: node(pair.value), depth: depth, line: line))
    }

    /// Depth and size are limited, so an alias can neither loop nor multiply.
    private mutating func value(of parent: yaml_node_t, depth: Int, line: Int) throws -> FrontMatterValue {
        size += 1 + (parent.type == YAML_SCALAR_NODE ? parent.data.scalar.length : 0)
        guard depth < FrontMatterValue.depthLimit, size < Self.sizeLimit else {
            throw LineError(line: line, problem: "the front matter holds itself, or is too deep or too large")
        }
        switch parent.type {
        case YAML_SEQUENCE_NODE:
            let items = Self.stack(from: parent.data.sequence.items.start, to: parent.data.sequence.items.top)
            return .list(try items.map { try value(of: node($0), depth: depth + 1, line: line) })
        case YAML_MAPPING_NODE:
            return .table(try pairs(of: parent).map { try member($0, depth: depth + 1, line: line) })
        default:
            return scalar(parent)
        }
    }

    private func scalar(_ node: yaml_node_t) -> FrontMatterValue {
        let scalar = node.data.scalar
        let text = String(decoding: UnsafeBufferPointer(start: scalar.value, count: scalar.length), as: UTF8.self)
        guard scalar.style == YAML_PLAIN_SCALAR_STYLE else { return .text(text) }
        return Self.nullSpellings.contains(text) ? .null : .bare(text)
    }

    private static func stack<Element>(
        from start: UnsafeMutablePointer<Element>?, to top: UnsafeMutablePointer<Element>?
    ) -> UnsafeBufferPointer<Element> {
        guard let start, let top else { return UnsafeBufferPointer(start: nil, count: 0) }
        return UnsafeBufferPointer(start: start, count: top - start)
    }
}
