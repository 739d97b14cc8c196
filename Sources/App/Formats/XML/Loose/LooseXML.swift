import CXML

public enum LooseXMLError: Error, Hashable {
    /// The text has no element, or starts with one that was not asked for.
    case otherRoot
    case cutShort
    case malformed(line: Int)
    case tooDeep, tooManyNodes, entitiesTooLarge
}

/// Reads XML as sites publish it, which is often not well formed.
///
/// The recovery mode of libxml2 corrupts the text after a fault. So ``TidyXML`` first mends the faults that have one
/// sure cure, and the library then parses strictly.
public enum LooseXML {
    public static let depthLimit: Int = 200
    /// How many elements and attributes a document may have.
    public static let nodeLimit: Int = 2_000_000
    /// How many bytes the entities that a document defines may add to it.
    public static let entityByteLimit: Int = 1 << 20
    private static let namespaceLimit: Int = 100

    /// - Parameters:
    ///   - utf8: Valid UTF-8, whatever its declaration says.
    ///   - roots: The names that the root may have, in lower case and without a prefix.
    ///   - prose: Elements that may hold bare HTML. If the document is malformed, their tags are read as text.
    public static func root(
        of utf8: [UInt8], named roots: Set<String>, prose: Set<String> = []
    ) throws(LooseXMLError) -> MarkupElement {
        do {
            return try parse(TidyXML.bytes(of: utf8, roots: roots, prose: []))
        } catch {
            guard case .malformed = error, !prose.isEmpty,
                let root = try? parse(TidyXML.bytes(of: utf8, roots: roots, prose: prose))
            else { throw error }
            return root
        }
    }

    private static func parse(_ bytes: [UInt8]) throws(LooseXMLError) -> MarkupElement {
        let builder = MarkupBuilder()
        let errorLine = SAXContext(.xml, handler: handler, delegate: builder)?.parse(bytes)
        if let refusal = builder.refusal { throw refusal }
        guard errorLine == nil, let root = builder.document.elements.first else {
            throw .malformed(line: builder.faultLine ?? 1)
        }
        return root
    }

    /// It has no handler for entities or document types, so the library can neither define nor load one.
    private static var handler: xmlSAXHandler {
        var handler = xmlSAXHandler()
        handler.initialized = XML_SAX2_MAGIC
        handler.startElementNs = { context, name, prefix, namespace, _, _, count, _, fields in
            guard let builder: MarkupBuilder = SAXContext.delegate(of: context) else { return }
            let element = MarkupElement(
                name: String(xml: name), prefix: String(xml: prefix), namespace: LooseXML.namespace(namespace),
                attributes: LooseXML.attributes(in: UnsafeBufferPointer(start: fields, count: Int(count) * 5)))
            if !builder.open(element) { SAXContext.stop(context) }
        }
        handler.endElementNs = { context, _, _, _ in
            (SAXContext.delegate(of: context) as MarkupBuilder?)?.didCloseElement()
        }
        handler.characters = { context, text, count in
            guard let builder: MarkupBuilder = SAXContext.delegate(of: context) else { return }
            builder.didFindText(UnsafeBufferPointer(start: text, count: Int(count)))
        }
        handler.ignorableWhitespace = handler.characters
        handler.cdataBlock = handler.characters
        handler.serror = { context, error in
            guard let builder: MarkupBuilder = SAXContext.delegate(of: context), let error else { return }
            if builder.faultLine == nil, error.pointee.level == XML_ERR_FATAL {
                builder.faultLine = Int(error.pointee.line)
            }
        }
        return handler
    }

    /// Every element holds a copy, so one that is longer than any in use is cut.
    private static func namespace(_ name: UnsafePointer<xmlChar>?) -> String {
        guard let name else { return "" }
        let length: Int = (0..<namespaceLimit).first(where: { name[$0] == 0 }) ?? namespaceLimit
        return String(decoding: UnsafeBufferPointer(start: name, count: length), as: UTF8.self)
    }

    /// - Parameter fields: Five for each attribute: name, prefix, namespace, and the start and end of the value.
    private static func attributes(in fields: UnsafeBufferPointer<UnsafePointer<xmlChar>?>) -> [MarkupElement.Attribute]
    {
        stride(from: 0, to: fields.count, by: 5).compactMap { index in
            guard let start = fields[index + 3], let end = fields[index + 4] else { return nil }
            let prefix = fields[index + 1].map { String(xml: $0) + ":" } ?? ""
            return MarkupElement.Attribute(prefix + String(xml: fields[index]), String(xmlValueFrom: start, to: end))
        }
    }
}
