import PosternModel
import PosternText
import PosternXML

/// The list of feeds that every reader imports and exports.
public enum OPML {
    /// Whether a file that starts so is OPML.
    public static func recognises(_ start: some Collection<UInt8>) -> Bool {
        let text = String(decoding: WebText.utf8(from: Array(start.prefix(4096)), names: []), as: UTF8.self)
        return text.trimmed.hasPrefix("<") && text.lowercased().holds("<opml")
    }

    public static func read(_ bytes: [UInt8]) throws(FeedError) -> SubscriptionList {
        guard bytes.count <= FeedError.sizeLimit else { throw .tooLarge }
        let root: MarkupElement
        do {
            root = try LooseXML.root(of: bytes.utf8(charset: nil, declaredBy: "encoding"), named: ["opml"])
        } catch {
            throw FeedError(error, otherRoot: .notOPML)
        }
        var list = SubscriptionList()
        add(outlinesIn: root, folders: [], to: &list)
        guard list.subscriptions.count <= FeedError.itemLimit else { throw .tooManyItems }
        return list
    }

    /// OPML 2.0. Each folder stands where its first feed does.
    public static func text(of subscriptions: [Subscription]) -> String {
        let placed = subscriptions.map { Placed(subscription: $0, folders: FolderPath.names(in: $0.folder ?? "")[...]) }
        let head = [
            #"<?xml version="1.0" encoding="UTF-8"?>"#, #"<opml version="2.0">"#,
            "  <head>", "    <title>Feeds from Postern</title>", "  </head>", "  <body>",
        ]
        return (head + lines(of: placed, indent: "    ") + ["  </body>", "</opml>", ""]).joined(separator: "\n")
    }

    private static func add(outlinesIn parent: MarkupElement, folders: [String], to list: inout SubscriptionList) {
        for element in parent.elements {
            let title = element.value(of: "title") ?? element.value(of: "text")
            var inner = folders
            if let url = element.value(of: "xmlurl") {
                let link = element.value(of: "htmlurl").flatMap { HTTPURL($0) == nil ? nil : $0 }
                let folder = FolderPath.joining(folders.isEmpty ? element.category : folders)
                list.add(Subscription(url: url, title: title, link: link, folder: folder))
            } else if element.elements.isEmpty, let page = element.value(of: "url") ?? element.value(of: "htmlurl") {
                list.skip("“\(title ?? page)”", because: "it gives the address of no feed")
            } else if let title {
                inner.append(title)
            }
            add(outlinesIn: element, folders: inner, to: &list)
        }
    }

    /// A subscription with the folders that are still to be opened around it.
    private struct Placed {
        let subscription: Subscription
        let folders: ArraySlice<String>
    }

    private static func lines(of entries: [Placed], indent: String) -> [String] {
        var byFolder = Dictionary(grouping: entries, by: \.folders.first)
        return entries.flatMap { entry -> [String] in
            guard let name = entry.folders.first else { return [indent + outline(of: entry.subscription)] }
            guard let members = byFolder.removeValue(forKey: name) else { return [] }
            let inside = members.map { Placed(subscription: $0.subscription, folders: $0.folders.dropFirst()) }
            return [#"\#(indent)<outline text="\#(name.xmlEscaped)" title="\#(name.xmlEscaped)">"#]
                + lines(of: inside, indent: indent + "  ") + [indent + "</outline>"]
        }
    }

    private static func outline(of feed: Subscription) -> String {
        let attributes: KeyValuePairs<String, String?> = [
            "type": "rss", "text": feed.title ?? "", "title": feed.title, "xmlUrl": feed.url, "htmlUrl": feed.link,
        ]
        let written = attributes.compactMap { name, value in value.map { #"\#(name)="\#($0.xmlEscaped)""# } }
        return "<outline \(written.joined(separator: " "))/>"
    }
}

extension MarkupElement {
    /// - Parameter name: In lower case, since readers write `xmlUrl` in every way.
    fileprivate func value(of name: String) -> String? {
        attributes.first { $0.name.lowercased() == name }?.value.asLine
    }

    /// The folders that a flat list names as `category="/News/Local,/Other"`. Only the first path counts.
    fileprivate var category: [String] {
        let path = value(of: "category")?.split(separator: ",").first ?? ""
        return path.split(separator: "/").compactMap { String($0).nonBlank }
    }
}
