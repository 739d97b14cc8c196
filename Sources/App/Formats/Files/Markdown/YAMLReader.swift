import CYAML
import PosternJSON
import PosternText

/// Reads front matter in YAML, with libyaml.
struct YAMLReader {
    struct MissingLibrary: Error, CustomStringConvertible {
        let description: String = "Front matter in YAML needs libyaml. Check that \(POSTERN_YAML_LIBRARY) is installed."
    }

    private static let nullSpellings: Set<String> = ["", "~", "null", "Null", "NULL"]

    /// The document's nodes, which name each other by their place here, counted from 1. The first is the root.
    private let nodes: UnsafeBufferPointer<yaml_node_t>
    private let firstLine: Int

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
        return try YAMLReader(nodes: nodes, firstLine: firstLine).entries()
    }

    private func entries() throws -> [FrontMatter.Entry] {
        guard let root = nodes.first else { return [] }
        guard root.type == YAML_MAPPING_NODE else {
            throw LineError(line: firstLine, problem: "the front matter should be lines such as title: Rye")
        }
        return Self.stack(from: root.data.mapping.pairs.start, to: root.data.mapping.pairs.top).map { pair in
            let key = node(pair.key)
            return FrontMatter.Entry(
                key: scalar(key).text ?? "", value: value(of: node(pair.value)), line: firstLine + key.start_mark.line)
        }
    }

    private func node(_ number: Int32) -> yaml_node_t { nodes[Int(number) - 1] }

    /// Goes one level down and no further, so an alias can neither loop nor multiply.
    private func value(of parent: yaml_node_t) -> JSONValue {
        guard parent.type == YAML_SEQUENCE_NODE else { return scalar(parent) }
        let items = Self.stack(from: parent.data.sequence.items.start, to: parent.data.sequence.items.top)
        return .array(items.map { scalar(node($0)) }.filter { $0 != .null })
    }

    private func scalar(_ node: yaml_node_t) -> JSONValue {
        guard node.type == YAML_SCALAR_NODE else { return .object([]) }
        let scalar = node.data.scalar
        let text = String(decoding: UnsafeBufferPointer(start: scalar.value, count: scalar.length), as: UTF8.self)
        let isNull = scalar.style == YAML_PLAIN_SCALAR_STYLE && Self.nullSpellings.contains(text)
        return isNull ? .null : .string(text)
    }

    private static func stack<Element>(
        from start: UnsafeMutablePointer<Element>?, to top: UnsafeMutablePointer<Element>?
    ) -> UnsafeBufferPointer<Element> {
        guard let start, let top else { return UnsafeBufferPointer(start: nil, count: 0) }
        return UnsafeBufferPointer(start: start, count: top - start)
    }
}
