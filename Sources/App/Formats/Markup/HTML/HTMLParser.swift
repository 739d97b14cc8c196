import PosternModel
import PosternXML

/// Feeds what libxml2 finds in HTML to a ``BlockBuilder``.
final class HTMLParser: HTMLScannerDelegate {
    static let depthLimit: Int = 256

    private var builder: BlockBuilder
    private var isTooDeep: Bool = false

    private init(base: HTTPURL?) {
        builder = BlockBuilder(base: base)
    }

    /// Nil if the HTML is nested deeper than ``depthLimit``.
    static func blocks(of html: TidyHTML, base: HTTPURL?) -> [Document.Block]? {
        let parser = HTMLParser(base: base)
        guard HTMLScanner.scan(html.bytes, delegate: parser), !parser.isTooDeep else { return nil }
        return parser.builder.finish()
    }

    func didOpenElement(_ name: String, attributes: HTMLAttributes) -> Bool {
        builder.open(HTMLRole(name: name) ?? .inline([]), attributes: attributes)
        if builder.depth > Self.depthLimit { isTooDeep = true }
        return !isTooDeep
    }

    func didCloseElement() { builder.close() }

    func didFindText(_ text: UnsafeBufferPointer<UInt8>) { builder.add(text) }
}
