/// HTML for the shortcodes that every WordPress has. Any other is shown as it was typed.
enum CoreShortcodes {
    private static let addressAttributes = ["src", "mp3", "m4a", "ogg", "wav", "flac", "mp4", "m4v", "webm", "ogv"]

    static func changes(in range: Range<Int>, of source: [UInt8]) -> [(Range<Int>, String)] {
        let bytes = Array(source[range])
        guard bytes.offset(of: "[") != nil else { return [] }
        // Doubled brackets show a shortcode instead of running it.
        return Shortcode.tags(in: bytes).filter { !bytes.has("[", at: $0.range.lowerBound - 1) }.compactMap { tag in
            let place = tag.range.lowerBound + range.lowerBound..<tag.range.upperBound + range.lowerBound
            return html(for: tag, in: bytes).map { (place, $0) }
        }
    }

    private static func html(for tag: Shortcode, in bytes: [UInt8]) -> String? {
        // A shortcode's attributes are written like those of a tag.
        var attributes: StartTag { StartTag(String(decoding: bytes[tag.range], as: UTF8.self).decodingEntities) }
        switch tag.name {
        case "caption" where tag.isClosing, "wp_caption" where tag.isClosing:
            return "</figure>"
        case "caption" where tag.hasAttributes, "wp_caption" where tag.hasAttributes:
            return "<figure>"
        case "embed" where tag.isClosing, "audio" where tag.isClosing, "video" where tag.isClosing:
            return ""
        case "embed" where bytes.has("http", at: tag.range.upperBound):
            return StandIns.placeholder("embedded") + " "
        case "audio", "video":
            let address = addressAttributes.lazy.compactMap { attributes[$0] }.first
            return address.map { "<\(tag.name) src=\"\($0.escapedForAttribute)\"></\(tag.name)>" }
        case "gallery" where !tag.isClosing, "playlist" where !tag.isClosing:
            let count = attributes["ids"]?.split(separator: ",").count
            return StandIns.placeholder(BlockName.title(of: tag.name) + (count.map { " of \($0)" } ?? ""))
        default:
            return nil
        }
    }
}
