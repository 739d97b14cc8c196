import PosternModel
import PosternText
import PosternXML

/// The words that a reader sees in some HTML, for searching. It parses as a `Document` does, but builds nothing.
public final class HTMLText: HTMLScannerDelegate {
    /// Changes with the libraries that decide what the text is.
    public static var version: String { "libxml2 \(HTMLScanner.libraryVersion), cmark \(Markdown.libraryVersion)" }

    private var text: [UInt8] = []
    /// For each open element, whether its end separates words.
    private var openElements: [Bool] = []
    private var isTooDeep: Bool = false

    private init() {}

    /// UTF-8, with entities decoded and a space wherever markup separates words.
    public static func bytes(of html: String) -> [UInt8] {
        guard html.hasMarkup else { return Array(html.utf8) }
        return bytes(of: TidyHTML(html, isFlattened: false)) ?? bytes(of: TidyHTML(html, isFlattened: true))
            ?? Array(html.utf8)
    }

    private static func bytes(of html: TidyHTML) -> [UInt8]? {
        let collector = HTMLText()
        guard HTMLScanner.scan(html.bytes, delegate: collector), !collector.isTooDeep else { return nil }
        return collector.text
    }

    public func didOpenElement(_ name: String, attributes: HTMLAttributes) -> Bool {
        let role = HTMLRole(name: name) ?? .inline([])
        openElements.append(role.separatesWords)
        if role.separatesWords || role == .link && attributes.marksButton { text.append(0x20) }
        if case .media = role, let description = attributes.mediaDescription { text += "\(description) ".utf8 }
        if openElements.count > HTMLParser.depthLimit { isTooDeep = true }
        return !isTooDeep
    }

    public func didCloseElement() {
        if openElements.popLast() == true { text.append(0x20) }
    }

    public func didFindText(_ bytes: UnsafeBufferPointer<UInt8>) { text += bytes }
}

extension String {
    /// Whether it could hold a tag or an entity.
    var hasMarkup: Bool { utf8.contains { $0 == UInt8(ascii: "<") || $0 == UInt8(ascii: "&") } }
}

extension HTMLAttributes {
    /// Whether a link is the button of a file block, which only a style sheet sets off from the file's name.
    var marksButton: Bool { self["download"] != nil }

    /// The words that stand in for a picture or a video.
    var mediaDescription: String? {
        ["alt", "title"].lazy.compactMap { self[$0]?.oneLine.trimmed }.first { !$0.isEmpty }
    }
}
