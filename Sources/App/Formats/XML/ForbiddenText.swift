/// Carries what XML forbids through the parser, so that one bad item does not spoil a whole listing.
///
/// Each of the 32 control characters travels as one of the 32 noncharacters from U+FDD0, which Unicode sets aside for
/// such use, and whatever else is forbidden as U+1FFFE.
enum ForbiddenText {
    private static let firstStandIn: UInt32 = 0xFDD0
    private static let unreadable: Unicode.Scalar = "\u{1FFFE}"

    static func hiding(in bytes: some Collection<UInt8>) -> [UInt8] {
        let source = Array(bytes)
        var result: [UInt8] = []
        result.reserveCapacity(source.count)
        var offset = 0
        while offset < source.count {
            let byte = source[offset]
            if byte >= 0x20, byte < 0x80, byte != 0x26 {
                result.append(byte)
                offset += 1
                continue
            }
            let (scalar, length) = reference(in: source[offset...]) ?? scalar(in: source[offset...])
            if let standIn = standIn(for: scalar) {
                result += standIn.utf8
            } else {
                result += source[offset..<offset + length]
            }
            offset += length
        }
        return result
    }

    /// Nil if nothing was hidden in the text.
    static func revealing(in text: String) -> String? {
        let standIns = firstStandIn..<firstStandIn + 0x20
        guard text.unicodeScalars.contains(where: { standIns.contains($0.value) || $0 == unreadable }) else {
            return nil
        }
        let scalars = text.unicodeScalars.map { scalar -> Unicode.Scalar in
            if standIns.contains(scalar.value) { return Unicode.Scalar(UInt8(scalar.value - firstStandIn)) }
            return scalar == unreadable ? "\u{FFFD}" : scalar
        }
        return String(String.UnicodeScalarView(scalars))
    }

    static func isForbidden(_ scalar: Unicode.Scalar) -> Bool { standIn(for: scalar) != nil }

    private static func standIn(for scalar: Unicode.Scalar?) -> Unicode.Scalar? {
        switch scalar?.value ?? 0xFFFF {
        case 0x09, 0x0A, 0x0D: nil
        case let code where code < 0x20: Unicode.Scalar(firstStandIn + code)
        case 0xFFFE, 0xFFFF: unreadable
        default: nil
        }
    }

    /// A numeric reference, such as `&#27;`.
    private static func reference(in bytes: ArraySlice<UInt8>) -> (Unicode.Scalar?, length: Int)? {
        guard bytes.starts(with: "&#".utf8), let end = bytes.prefix(12).firstIndex(of: 0x3B) else { return nil }
        let digits = String(decoding: bytes[..<end].dropFirst(2), as: UTF8.self)
        let code = digits.hasPrefix("x") ? UInt32(digits.dropFirst(), radix: 16) : UInt32(digits)
        return code.map { (Unicode.Scalar($0), end + 1 - bytes.startIndex) }
    }

    private static func scalar(in bytes: ArraySlice<UInt8>) -> (Unicode.Scalar?, length: Int) {
        var rest = bytes.makeIterator()
        var decoder = UTF8()
        guard case .scalarValue(let scalar) = decoder.decode(&rest) else { return (nil, 1) }
        return (scalar, UTF8.width(scalar))
    }
}
