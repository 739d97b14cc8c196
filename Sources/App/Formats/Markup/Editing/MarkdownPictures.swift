/// The pictures and links of a Markdown text, and where their addresses are written.
///
/// cmark does not tell where an address is. So each place at which one could start gets a token, and the tokens that
/// come out at the start of a picture's address are the true places.
struct MarkdownPictures {
    private enum Place {
        /// The start of a link's address, after any `<`.
        case link(Int)
        case attribute(Range<Int>)

        var start: Int {
            switch self {
            case .link(let start): start
            case .attribute(let range): range.lowerBound
            }
        }
    }

    private let markdown: String
    private let bytes: [UInt8]

    init(_ markdown: String) {
        self.markdown = markdown
        bytes = Array(markdown.utf8)
    }

    var pictures: [PictureReferences.Picture] { pictures(in: markdown).map(\.picture) }

    /// - Parameter replacements: New addresses, by the old.
    func replacing(_ replacements: [String: String]) -> String {
        let places = linkPlaces + places(of: "src", in: "<img")
        let mask = Mask(bytes, hiding: places.map { $0.start..<$0.start })
        var found: [Int: String] = [:]
        for (picture, link) in pictures(in: mask.maskedText) {
            let address = mask.revealing(picture.address)
            for written in [picture.address, link] where mask.revealing(written) == address {
                if let number = mask.leadingPart(of: written) { found[number] = replacements[address] }
            }
        }
        return bytes.replacing(found.map { change(at: places[$0], to: $1) })
    }

    /// The address of each link.
    var links: [String] { links(in: markdown) }

    /// - Parameter replacements: New addresses, by the old.
    func replacingLinks(_ replacements: [String: String]) -> String {
        let places = linkPlaces + places(of: "href", in: "<a")
        let mask = Mask(bytes, hiding: places.map { $0.start..<$0.start })
        var found: [Int: String] = [:]
        for link in links(in: mask.maskedText) {
            if let number = mask.leadingPart(of: link) { found[number] = replacements[mask.revealing(link)] }
        }
        return bytes.replacing(found.map { change(at: places[$0], to: $1) })
    }

    private func links(in text: String) -> [String] {
        var found: [String] = []
        MarkdownTree(text)?.root.walk { node, isEntering in
            if isEntering, node.kind == .link {
                found.append(node.address)
            } else if node.kind == .html || node.kind == .htmlBlock {
                found += LinkReferences.links(in: node.literal, format: .html)
            }
        }
        return found
    }

    /// Each with the address of the link around it, which is empty if there is none.
    private func pictures(in text: String) -> [(picture: PictureReferences.Picture, link: String)] {
        guard bytes.offset(of: "![") != nil || bytes.offset(of: "<img") != nil else { return [] }
        var found: [(picture: PictureReferences.Picture, link: String)] = []
        MarkdownTree(text)?.root.walk { node, isEntering in
            if isEntering, node.kind == .image, !node.address.isEmpty {
                found.append((.init(address: node.address, description: node.plainText), node.parent?.address ?? ""))
            } else if node.kind == .html || node.kind == .htmlBlock {
                found += PictureReferences.pictures(in: node.literal, format: .html).map { ($0, "") }
            }
        }
        return found
    }

    private var linkPlaces: [Place] {
        (bytes.places(of: "](") + bytes.places(of: "]:")).compactMap { sign in
            let space = bytes[sign.upperBound...].prefix(while: \.isSpace)
            guard space.endIndex < bytes.count, case let first = bytes[space.endIndex], first != 0x29 else {
                return nil
            }
            // At the start of a line, a token must not spoil what opens a block, such as a fence.
            guard !space.contains(0x0A) || first.isLetter || first == 0x2E || first == 0x2F else { return nil }
            return .link(space.endIndex + (first == 0x3C ? 1 : 0))
        }
    }

    private func places(of attribute: String, in opening: String) -> [Place] {
        bytes.places(of: opening).map(\.lowerBound).compactMap { start in
            guard let tag = HTMLTag(in: bytes, at: start), tag.isComplete,
                let value = StartTag(String(decoding: bytes[start..<tag.end], as: UTF8.self)).valueRange(of: attribute)
            else { return nil }
            return .attribute(start + value.lowerBound..<start + value.upperBound)
        }
    }

    private func change(at place: Place, to address: String) -> (Range<Int>, String) {
        switch place {
        case .attribute(let range):
            return (range, address.escapedForAttribute.replacingBytes(of: "'", with: "&#39;"))
        case .link(let start):
            let hasBrackets = bytes.has("<", at: start - 1)
            let written = MarkdownEscaping.destination(address)
            let inside = hasBrackets && written.hasPrefix("<") ? String(written.dropFirst().dropLast()) : written
            return (start..<endOfAddress(from: start, hasBrackets: hasBrackets), inside)
        }
    }

    /// As CommonMark has it: at the `>`, or else at a space or a `)` that closes nothing.
    private func endOfAddress(from start: Int, hasBrackets: Bool) -> Int {
        var end = start
        var depth = 0
        while end < bytes.count {
            let byte = bytes[end]
            depth += byte == 0x28 ? 1 : byte == 0x29 ? -1 : 0
            if hasBrackets ? byte == 0x3E : byte.isSpace || depth < 0 { break }
            end += byte == 0x5C && end + 1 < bytes.count && !bytes[end + 1].isSpace ? 2 : 1
        }
        return end
    }
}
