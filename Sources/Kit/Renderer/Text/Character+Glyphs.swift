import CNcurses

extension Character {
    /// How many cells the character takes when drawn.
    ///
    /// Terminals disagree about the width of many sequences, and one disagreement would shift the rest of a row. So a
    /// character is reduced to scalars that they agree on, each as wide as the C library says:
    /// - A joined emoji is drawn as its first emoji. Variation selectors, skin tones and keycaps are left out.
    /// - A flag is drawn as its two letters.
    /// - A tab or line break is a space. Other C0 controls and DEL are drawn as their pictures, such as `␛`.
    /// - C1 controls, bidirectional overrides and scalars that the C library does not know are drawn as `�`.
    /// - Other invisible formatting is left out, as are combining marks beyond the third.
    ///
    /// Right-to-left text is sent in logical order, and any reordering is the terminal's.
    public var cellWidth: Int {
        var width = 0
        forEachGlyph { width += Int($0.width) }
        return width
    }

    func forEachGlyph(_ body: (Glyph) -> Void) {
        if let ascii = asciiValue { return body(Glyph(ascii: ascii)) }
        var current: Glyph?
        for scalar in unicodeScalars {
            if let base = current?.base {
                if scalar == "\u{200D}", base.properties.isEmoji { break }
                if scalar.properties.isEmojiModifier { continue }
            }
            switch scalar.appearance {
            case .invisible:
                continue
            case .mark:
                current = current ?? Glyph("◌")
                current?.addMark(scalar)
            case .spacing(let glyph):
                if let current { body(current) }
                current = glyph
            }
        }
        if let current { body(current) }
    }
}

extension Glyph {
    fileprivate init(ascii: UInt8) {
        switch ascii {
        case 0x20..<0x7F: self.init(Unicode.Scalar(ascii))
        case 0x09, 0x0A: self.init(" ")
        case 0x7F: self.init("␡")
        default: self.init(Unicode.Scalar(0x2400 + UInt32(ascii)) ?? "?")
        }
    }
}

extension Unicode.Scalar {
    fileprivate enum Appearance {
        case spacing(Glyph)
        case mark
        case invisible
    }

    fileprivate var appearance: Appearance {
        switch value {
        case ..<0x80: return .spacing(Glyph(ascii: UInt8(value)))
        case 0x80...0x9F, 0x202A...0x202E, 0x2066...0x2069: return .spacing(.replacement)
        case 0x2028, 0x2029: return .spacing(.space)
        case 0x20E3: return .invisible
        case 0x1F1E6...0x1F1FF: return .spacing(Glyph(ascii: UInt8(ascii: "A") + UInt8(value - 0x1F1E6)))
        // Arrows, lines, shapes and signs, of which frames are drawn, hold no formatting characters.
        case 0x2190...0x27BF: break
        case _ where properties.isVariationSelector || properties.generalCategory == .format: return .invisible
        default: break
        }
        switch postern_width(value) {
        case 0: return .mark
        case 1: return .spacing(Glyph(self))
        case 2: return .spacing(Glyph(self, width: 2))
        default: return .spacing(.replacement)
        }
    }
}
