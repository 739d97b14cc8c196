import CXML
import PosternModel

/// Feeds what libxml2 finds in HTML to a ``BlockBuilder``. It builds no tree and fetches nothing.
final class HTMLParser {
    static let depthLimit = 256

    private var builder: BlockBuilder
    private var isTooDeep = false

    private init(base: HTTPURL?) {
        builder = BlockBuilder(base: base)
    }

    /// Nil if the HTML is nested deeper than ``depthLimit``.
    static func blocks(of html: TidyHTML, base: HTTPURL?) -> [Document.Block]? {
        let parser = HTMLParser(base: base)
        let context = SAXContext(.html, handler: handler, delegate: parser)
        guard let context else { return nil }
        _ = context.parse(html.bytes)
        return parser.isTooDeep ? nil : parser.builder.finish()
    }

    private static var handler: xmlSAXHandler {
        var handler = xmlSAXHandler()
        handler.startElement = { context, name, attributes in
            guard let parser: HTMLParser = SAXContext.delegate(of: context) else { return }
            parser.open(String(xml: name), attributes: attributes)
            if parser.isTooDeep { SAXContext.stop(context) }
        }
        handler.endElement = { context, _ in
            (SAXContext.delegate(of: context) as HTMLParser?)?.builder.close()
        }
        handler.characters = { context, text, count in
            let bytes = UnsafeBufferPointer(start: text, count: Int(count))
            (SAXContext.delegate(of: context) as HTMLParser?)?.builder.add(bytes)
        }
        handler.ignorableWhitespace = handler.characters
        return handler
    }

    /// - Parameter pairs: Names and values in turn, up to a null name.
    private func open(_ name: String, attributes pairs: UnsafeMutablePointer<UnsafePointer<xmlChar>?>?) {
        var attributes: [String: String] = [:]
        var next = pairs
        while let pair = next, let key = pair[0] {
            attributes[String(xml: key)] = String(xml: pair[1])
            next = pair + 2
        }
        builder.open(HTMLRole(name: name) ?? .inline([]), attributes: attributes)
        if builder.depth > Self.depthLimit { isTooDeep = true }
    }
}
