import CXML

/// Builds an ``XMLTree`` from what libxml2 finds. It has no handler for entities, so none can be defined or loaded.
final class XMLTreeBuilder {
    private var open: [XMLTree] = []
    private var root: XMLTree?
    private var refusal: XMLError?

    static func root(of bytes: [UInt8]) throws(XMLError) -> XMLTree {
        let builder = XMLTreeBuilder()
        // PHP servers often send white space before the declaration.
        let errorLine = SAXContext(.xml, handler: handler, delegate: builder)?.parse(Array(bytes.drop { $0 <= 0x20 }))
        if let refusal = builder.refusal { throw refusal }
        guard errorLine == nil, let root = builder.root else { throw .malformed(line: errorLine ?? 1) }
        return root
    }

    private static var handler: xmlSAXHandler {
        var handler = xmlSAXHandler()
        handler.initialized = XML_SAX2_MAGIC
        handler.internalSubset = { context, _, _, _ in XMLTreeBuilder.refuse(context, because: .hasDocumentType) }
        handler.startElementNs = { context, local, _, namespace, _, _, count, _, attributes in
            guard let builder: XMLTreeBuilder = SAXContext.delegate(of: context) else { return }
            guard builder.open.count < XMLTree.depthLimit else {
                return XMLTreeBuilder.refuse(context, because: .tooDeep)
            }
            let name = XMLTree.Name(String(xml: local), in: String(xml: namespace))
            builder.start(name, fields: Array(UnsafeBufferPointer(start: attributes, count: Int(count) * 5)))
        }
        handler.endElementNs = { context, _, _, _ in (SAXContext.delegate(of: context) as XMLTreeBuilder?)?.end() }
        handler.characters = { context, text, count in
            guard let builder: XMLTreeBuilder = SAXContext.delegate(of: context), !builder.open.isEmpty else { return }
            let bytes = UnsafeBufferPointer(start: text, count: Int(count))
            builder.open[builder.open.count - 1].text += String(decoding: bytes, as: UTF8.self)
        }
        handler.ignorableWhitespace = handler.characters
        handler.cdataBlock = handler.characters
        return handler
    }

    private static func refuse(_ context: UnsafeMutableRawPointer?, because reason: XMLError) {
        (SAXContext.delegate(of: context) as XMLTreeBuilder?)?.refusal = reason
        SAXContext.stop(context)
    }

    /// - Parameter fields: Five for each attribute: name, prefix, namespace, and the start and end of the value.
    private func start(_ name: XMLTree.Name, fields: [UnsafePointer<xmlChar>?]) {
        var element = XMLTree(name: name)
        for index in stride(from: 0, to: fields.count, by: 5) {
            guard let start = fields[index + 3], let end = fields[index + 4] else { continue }
            let value = String(xmlValueFrom: start, to: end)
            element.attributes[String(xml: fields[index])] = ForbiddenText.revealing(in: value) ?? value
        }
        open.append(element)
    }

    private func end() {
        guard var element = open.popLast() else { return }
        if let text = ForbiddenText.revealing(in: element.text) {
            element.text = text
            element.isRepaired = true
        }
        if open.isEmpty { root = element } else { open[open.count - 1].children.append(element) }
    }
}
