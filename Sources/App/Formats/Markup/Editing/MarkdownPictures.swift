/// The pictures of a Markdown text, and where their addresses are written.
///
/// cmark does not tell where an address is. So each place at which one could start gets a token, and the tokens that
/// come out at the start of a picture's address are the true places.
struct MarkdownPictures {
    private struct Place {
        /// Without any `<` and `>` or quotes around it.
        let range: Range<Int>
        let isInTag: Bool
    }

    private static let lengthLimit = 8192

    private(set) var pictures: [PictureReferences.Picture] = []

    private let bytes: [UInt8]
    private let places: [Place]
    /// By the number of a place, the address of the picture that is written there.
    private var addresses: [Int: String] = [:]

    init(_ markdown: String) {
        bytes = Array(markdown.utf8)
        let hasPictures = bytes.offset(of: "![") != nil || bytes.offset(of: "<img") != nil
        places = hasPictures ? Self.places(in: bytes) : []
        let mask = Mask(bytes, hiding: places.map { $0.range.lowerBound..<$0.range.lowerBound })
        guard hasPictures, let tree = MarkdownTree(mask.maskedText) else { return }
        var found: [(address: String, description: String, link: String?)] = []
        tree.root.walk { node, isEntering in
            if isEntering, node.kind == .image {
                found.append((node.address, node.plainText, node.parent?.address))
            } else if node.kind == .html || node.kind == .htmlBlock {
                let images = HTMLSource(node.literal).elements(named: "img").map(\.startTag)
                found += images.map { ($0["src"] ?? "", $0["alt"] ?? "", nil) }
            }
        }
        for image in found {
            let address = mask.revealing(image.address)
            guard !address.isEmpty else { continue }
            pictures.append(PictureReferences.Picture(address: address, description: mask.revealing(image.description)))
            for written in [image.address, image.link ?? ""] where mask.revealing(written) == address {
                if let number = mask.leadingPart(of: written) { addresses[number] = address }
            }
        }
    }

    /// - Parameter replacements: New addresses, by the old.
    func replacing(_ replacements: [String: String]) -> String {
        bytes.replacing(
            addresses.compactMap { number, address in
                guard let new = replacements[address] else { return nil }
                let range = places[number].range
                if places[number].isInTag { return (range, new.escapedForAttribute) }
                let written = MarkdownEscaping.destination(new)
                let hasBrackets = bytes.has("<", at: range.lowerBound - 1) && written.hasPrefix("<")
                return (range, hasBrackets ? String(written.dropFirst().dropLast()) : written)
            })
    }

    private static func places(in bytes: [UInt8]) -> [Place] {
        let starts = (bytes.places(of: "](") + bytes.places(of: "]:")).map(\.upperBound)
        let inLinks = starts.map { Place(range: destination(in: bytes, after: $0), isInTag: false) }
        let inTags = bytes.places(of: "<img").compactMap { place -> Place? in
            let start = place.lowerBound
            guard let tag = HTMLTag(in: bytes, at: start), tag.isComplete,
                let value = StartTag(String(decoding: bytes[start..<tag.end], as: UTF8.self)).valueRange(of: "src")
            else { return nil }
            return Place(range: start + value.lowerBound..<start + value.upperBound, isInTag: true)
        }
        return (inLinks + inTags).filter { !$0.range.isEmpty }
    }

    /// As CommonMark has it: up to the `>`, or up to a space or a `)` that closes nothing.
    private static func destination(in bytes: [UInt8], after offset: Int) -> Range<Int> {
        let first = bytes[offset...].prefix(while: \.isSpace).endIndex
        let hasBrackets = bytes.has("<", at: first)
        let start = hasBrackets ? first + 1 : first
        var end = start
        var depth = 0
        // cmark gives up at this depth too. No path or address of a picture is as long as the limit.
        while end < min(bytes.count, start + lengthLimit), depth <= 32 {
            let byte = bytes[end]
            if hasBrackets ? byte == 0x3E || byte == 0x3C || byte == 0x0A : byte.isSpace { break }
            if !hasBrackets, byte == 0x29, depth == 0 { break }
            if !hasBrackets { depth += byte == 0x28 ? 1 : byte == 0x29 ? -1 : 0 }
            end += byte == 0x5C && end + 1 < bytes.count && !bytes[end + 1].isSpace ? 2 : 1
        }
        return start..<end
    }
}
