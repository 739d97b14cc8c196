import PosternModel

/// Finds the pictures of a body, and changes their addresses with every other byte left as it is.
public enum PictureReferences {
    public struct Picture: Hashable, Sendable {
        /// As it was meant: without the escapes of its markup, and otherwise untouched.
        public let address: String
        public let description: String
    }

    public struct Replacement: Hashable, Sendable {
        public let address: String
        /// The picture's id in the site's media library. Only HTML has a place for it.
        public let mediaID: Int?

        public init(address: String, mediaID: Int? = nil) {
            self.address = address
            self.mediaID = mediaID
        }
    }

    /// In order, and as often as each occurs. What only looks like a picture, in code or in a comment, is none.
    public static func pictures(in body: String, format: TextFormat) -> [Picture] {
        switch format {
        case .text: []
        case .markdown: MarkdownPictures(body).pictures
        case .html: HTMLSource(body).elements(named: "img").compactMap { Picture($0.startTag) }
        }
    }

    /// A link around a picture that leads to the picture itself is changed with it.
    ///
    /// - Parameter replacements: By the address that ``pictures(in:format:)`` gives.
    public static func replacing(in body: String, format: TextFormat, with replacements: [String: Replacement])
        -> String
    {
        guard !replacements.isEmpty else { return body }
        return switch format {
        case .text: body
        case .markdown: MarkdownPictures(body).replacing(replacements.mapValues(\.address))
        case .html: replacing(in: HTMLSource(body), with: replacements)
        }
    }

    private static func replacing(in source: HTMLSource, with replacements: [String: Replacement]) -> String {
        var changes: [(Range<Int>, String)] = []
        var block: HTMLNode?
        for (index, token) in source.tokens.enumerated() {
            let node = HTMLNode(source: source, index: index)
            if token.isDelimiter { block = token.name == "wp:image" && token.kind == .open ? node : nil }
            guard token.name == "img", case var tag = node.startTag, let address = tag["src"],
                let replacement = replacements[address]
            else { continue }
            if index > 0, source.tokens[index - 1].name == "a",
                case var link = StartTag(source[source.tokens[index - 1].range]),
                link["href"] == address
            {
                link["href"] = replacement.address
                changes.append((source.tokens[index - 1].range, link.html))
            }
            tag["src"] = replacement.address
            if let id = replacement.mediaID {
                tag.classes = tag.classes.filter { !$0.hasPrefix("wp-image-") } + ["wp-image-\(id)"]
                if let block { changes.append((block.token.range, delimiter(of: block, id: id))) }
            }
            changes.append((token.range, tag.html))
            // Any other picture in the block is part of its caption.
            block = nil
        }
        return source.bytes.replacing(changes)
    }

    private static func delimiter(of block: HTMLNode, id: Int) -> String {
        block.source[block.token.range].changingDelimiter { $0["id"] = BlockAttribute.number(id) }
    }
}

extension PictureReferences.Picture {
    /// Nil for an `img` tag with no address.
    init?(_ tag: StartTag) {
        guard let address = tag["src"], !address.isEmpty else { return nil }
        self.init(address: address, description: tag["alt"] ?? "")
    }
}
