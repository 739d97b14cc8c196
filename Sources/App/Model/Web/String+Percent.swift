/// The project's one percent-encoder. `FoundationEssentials` offers none that takes a set of characters.
extension StringProtocol {
    /// The text with `%XX` for each byte of the scalars that `isReserved` picks.
    public func percentEncoded(where isReserved: (Unicode.Scalar) -> Bool) -> String {
        guard unicodeScalars.contains(where: isReserved) else { return String(self) }
        var result = ""
        for scalar in unicodeScalars {
            guard isReserved(scalar) else {
                result.unicodeScalars.append(scalar)
                continue
            }
            for byte in scalar.utf8 { result += byte.percentEscape }
        }
        return result
    }

    /// The text with each `%XX` as its byte. If those bytes are not UTF-8, the text as it is.
    public var percentDecoded: String { String(validating: percentDecodedBytes, as: UTF8.self) ?? String(self) }

    /// The text with an escape for all but letters, digits and `-._~`, however it was encoded before.
    public var percentNormalised: String {
        percentDecodedBytes.reduce(into: "") { result, byte in
            let scalar = Unicode.Scalar(byte)
            if scalar.isUnreserved { result.unicodeScalars.append(scalar) } else { result += byte.percentEscape }
        }
    }

    private var percentDecodedBytes: [UInt8] {
        var bytes: [UInt8] = []
        var rest = ArraySlice(utf8)
        while let byte = rest.popFirst() {
            let next = byte == UInt8(ascii: "%") ? rest.prefix(2) : []
            let digits = next.compactMap { Character(Unicode.Scalar($0)).hexDigitValue }
            bytes.append(digits.count == 2 ? UInt8(digits[0] << 4 | digits[1]) : byte)
            if digits.count == 2 { rest.removeFirst(2) }
        }
        return bytes
    }
}

extension UInt8 {
    fileprivate var percentEscape: String { (self < 16 ? "%0" : "%") + String(self, radix: 16, uppercase: true) }
}

extension Unicode.Scalar {
    /// Whether it means only itself in every part of a URL.
    var isUnreserved: Bool {
        switch self {
        case "a"..."z", "A"..."Z", "0"..."9", "-", ".", "_", "~": true
        default: false
        }
    }
}
