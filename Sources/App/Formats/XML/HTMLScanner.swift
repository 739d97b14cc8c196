import CXML

/// Hears of each element and text that an ``HTMLScanner`` finds.
public protocol HTMLScannerDelegate: AnyObject {
    /// - Returns: Whether to go on scanning.
    func didOpenElement(_ name: String, attributes: HTMLAttributes) -> Bool
    /// Called once for every element that was opened, even if the HTML leaves it open.
    func didCloseElement()
    /// - Parameter text: UTF-8 with its entities decoded. It is valid only during the call.
    func didFindText(_ text: UnsafeBufferPointer<UInt8>)
}

/// Reads HTML with libxml2. It builds no tree and fetches nothing.
public final class HTMLScanner {
    /// The version of libxml2 that is running. Another may read the same HTML differently.
    public static var libraryVersion: String { String(cString: postern_xml_version()) }

    private let delegate: any HTMLScannerDelegate

    private init(delegate: any HTMLScannerDelegate) {
        self.delegate = delegate
    }

    /// - Returns: False if libxml2 could not start.
    public static func scan(_ html: [UInt8], delegate: any HTMLScannerDelegate) -> Bool {
        guard let context = SAXContext(.html, handler: handler, delegate: HTMLScanner(delegate: delegate)) else {
            return false
        }
        // Few pages are well formed, and the library reads on past a fault.
        _ = context.parse(html)
        return true
    }

    private static var handler: xmlSAXHandler {
        var handler = xmlSAXHandler()
        handler.startElement = { context, name, pairs in
            guard let scanner: HTMLScanner = SAXContext.delegate(of: context) else { return }
            let goesOn = scanner.delegate.didOpenElement(String(xml: name), attributes: HTMLAttributes(pairs: pairs))
            if !goesOn { SAXContext.stop(context) }
        }
        handler.endElement = { context, _ in
            guard let scanner: HTMLScanner = SAXContext.delegate(of: context) else { return }
            scanner.delegate.didCloseElement()
        }
        handler.characters = { context, text, count in
            guard let scanner: HTMLScanner = SAXContext.delegate(of: context) else { return }
            scanner.delegate.didFindText(UnsafeBufferPointer(start: text, count: Int(count)))
        }
        handler.ignorableWhitespace = handler.characters
        return handler
    }
}

/// The attributes of one element. They are valid only during the call that is given them.
public struct HTMLAttributes {
    /// Names and values in turn, up to a null name.
    fileprivate let pairs: UnsafeMutablePointer<UnsafePointer<UInt8>?>?

    /// Empty for an attribute that is present and has no value.
    public subscript(name: String) -> String? {
        var next = pairs
        while let pair = next, let key = pair[0] {
            if String(xml: key) == name { return String(xml: pair[1]) }
            next = pair + 2
        }
        return nil
    }

    var all: [MarkupElement.Attribute] {
        var found: [MarkupElement.Attribute] = []
        var next = pairs
        while let pair = next, let key = pair[0] {
            found.append(MarkupElement.Attribute(String(xml: key), String(xml: pair[1])))
            next = pair + 2
        }
        return found
    }
}
