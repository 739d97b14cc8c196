extension StringProtocol {
    /// The text with `%XX` for each byte of the scalars that `isReserved` picks.
    public func percentEncoded(where isReserved: (Unicode.Scalar) -> Bool) -> String {
        var result = ""
        for scalar in unicodeScalars {
            guard isReserved(scalar) else {
                result.unicodeScalars.append(scalar)
                continue
            }
            for byte in scalar.utf8 { result += (byte < 16 ? "%0" : "%") + String(byte, radix: 16, uppercase: true) }
        }
        return result
    }

    /// The text with each `%XX` as its byte. If those bytes are not UTF-8, the text as it is.
    public var percentDecoded: String {
        var bytes: [UInt8] = []
        var rest = ArraySlice(utf8)
        while let byte = rest.popFirst() {
            let digits =
                byte == UInt8(ascii: "%")
                ? rest.prefix(2).compactMap { Character(Unicode.Scalar($0)).hexDigitValue } : []
            bytes.append(digits.count == 2 ? UInt8(digits[0] << 4 | digits[1]) : byte)
            if digits.count == 2 { rest.removeFirst(2) }
        }
        return String(validating: bytes, as: UTF8.self) ?? String(self)
    }
}
