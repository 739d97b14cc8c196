import CUTF8Proc

/// Text without its case and accents, in any script. SQLite's own tokenizers do this for Latin alone.
public enum Folding {
    /// Changes with the library whose tables of Unicode decide the result.
    public static var version: String { "utf8proc \(String(cString: utf8proc_version()))" }

    /// Letters with a stroke, which Unicode does not take apart.
    private static let plainLetters: [Unicode.Scalar: Unicode.Scalar] = [
        "ø": "o", "ł": "l", "đ": "d", "ħ": "h", "ı": "i",
    ]
    private static let options: utf8proc_option_t = utf8proc_option_t(
        UTF8PROC_DECOMPOSE.rawValue | UTF8PROC_COMPAT.rawValue | UTF8PROC_CASEFOLD.rawValue | UTF8PROC_IGNORE.rawValue)

    public static func folded(_ text: some StringProtocol) -> String {
        var result = String.UnicodeScalarView()
        for scalar in text.unicodeScalars { fold(scalar) { result.append($0) } }
        return String(result)
    }

    public static func fold(_ scalar: Unicode.Scalar, emit: (Unicode.Scalar) -> Void) {
        if scalar.isASCII {
            return emit(("A"..."Z").contains(scalar) ? Unicode.Scalar(UInt8(scalar.value) | 0x20) : scalar)
        }
        // No character comes apart into more than eighteen.
        withUnsafeTemporaryAllocation(of: Int32.self, capacity: 18) { parts in
            var boundary: Int32 = 0
            let count = utf8proc_decompose_char(Int32(scalar.value), parts.baseAddress, parts.count, options, &boundary)
            for code in parts.prefix(max(count, 0)) {
                guard let part = Unicode.Scalar(UInt32(code)), !isAccent(code) else { continue }
                emit(plainLetters[part] ?? part)
            }
        }
    }

    /// Letters, digits and the marks that spell vowels.
    public static func isInWord(_ scalar: Unicode.Scalar) -> Bool {
        (UTF8PROC_CATEGORY_LU.rawValue...UTF8PROC_CATEGORY_NO.rawValue).contains(
            utf8proc_category(Int32(scalar.value)).rawValue)
    }

    /// Whether the script is written with no spaces between words: Chinese, Japanese, Thai, Lao, Burmese and Khmer.
    public static func isUnspaced(_ scalar: Unicode.Scalar) -> Bool {
        switch scalar.value {
        case 0x0E00...0x0EFF, 0x1000...0x109F, 0x1780...0x17FF, 0x3005...0x30FF, 0x3400...0x9FFF, 0x20000...0x3FFFF:
            true
        default: false
        }
    }

    /// Marks above and below letters, and the optional points of Hebrew and Arabic, by their combining class.
    private static func isAccent(_ code: Int32) -> Bool {
        let position = utf8proc_get_property(code).pointee.combining_class
        return position >= 200 || (10...36).contains(position)
    }
}
