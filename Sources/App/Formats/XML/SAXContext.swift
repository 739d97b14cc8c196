import CXML

/// A libxml2 parser that reports to a Swift object. It reads UTF-8, prints nothing and never uses the network.
final class SAXContext {
    enum Language { case html, xml }

    /// The library must be set up once before two threads use it.
    private static let setUp: Void = xmlInitParser()

    private let language: Language
    private let context: xmlParserCtxtPtr
    private let delegate: AnyObject

    init?(_ language: Language, handler: xmlSAXHandler, delegate: AnyObject) {
        Self.setUp
        guard let context = language == .html ? htmlNewParserCtxt() : xmlNewParserCtxt() else { return nil }
        self.language = language
        self.context = context
        self.delegate = delegate
        context.pointee.sax.pointee = handler
        context.pointee._private = Unmanaged.passUnretained(delegate).toOpaque()
    }

    deinit { xmlFreeParserCtxt(context) }

    /// The delegate behind the first argument of a handler's callback.
    static func delegate<Delegate: AnyObject>(of context: UnsafeMutableRawPointer?) -> Delegate? {
        let pointer = context?.assumingMemoryBound(to: xmlParserCtxt.self).pointee._private
        return pointer.map { Unmanaged<Delegate>.fromOpaque($0).takeUnretainedValue() }
    }

    static func stop(_ context: UnsafeMutableRawPointer?) {
        xmlStopParser(context?.assumingMemoryBound(to: xmlParserCtxt.self))
    }

    /// - Returns: The line of the last error, or nil if the input is well formed.
    func parse(_ bytes: [UInt8]) -> Int? {
        // The library's own limits cut text short in silence, so they are lifted and callers set theirs.
        let options = Int32(XML_PARSE_NONET.rawValue | XML_PARSE_HUGE.rawValue | XML_PARSE_IGNORE_ENC.rawValue)
        let read = language == .html ? htmlCtxtReadMemory : xmlCtxtReadMemory
        bytes.withUnsafeBytes { buffer in
            let start = buffer.bindMemory(to: CChar.self).baseAddress
            xmlFreeDoc(read(context, start, Int32(clamping: buffer.count), nil, "UTF-8", options))
        }
        return context.pointee.wellFormed == 0 ? Int(xmlCtxtGetLastError(context)?.pointee.line ?? 0) : nil
    }
}

extension String {
    /// Empty for a null pointer.
    init(xml text: UnsafePointer<xmlChar>?) {
        self = text.map { String(cString: $0) } ?? ""
    }

    /// The value of an attribute of XML.
    init(xmlValueFrom start: UnsafePointer<xmlChar>, to end: UnsafePointer<xmlChar>) {
        let bytes = UnsafeBufferPointer(start: start, count: end - start)
        self.init(decoding: bytes, as: UTF8.self)
        // With entities off, the library leaves an ampersand in a value escaped.
        if bytes.contains(UInt8(ascii: "&")) { replace("&#38;", with: "&") }
    }
}
