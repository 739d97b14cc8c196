import FoundationEssentials

/// A 128-bit FNV-1a hash of field values. Unlike `Hasher`, it is the same in every run and every release.
public struct Fingerprint {
    private static let prime: UInt128 = (1 << 88) + 0x13B

    public private(set) var value: UInt128 = 0x6C62_272E_07BB_0142_62B8_2175_6295_C58D

    public init() {}

    public mutating func add(_ field: FieldValue) {
        // The closing bytes never occur in UTF-8, so no two runs of values give the same bytes.
        switch field {
        case .null:
            mix(0xFD)
        case .integer(let number):
            for byte in String(number).utf8 { mix(byte) }
            mix(0xFE)
        case .text(var text):
            text.withUTF8 { bytes in for byte in bytes { mix(byte) } }
            mix(0xFF)
        }
    }

    public var uuid: String { UUID(uuid: unsafeBitCast(value.bigEndian, to: uuid_t.self)).uuidString.lowercased() }

    private mutating func mix(_ byte: UInt8) {
        value = (value ^ UInt128(byte)) &* Self.prime
    }
}
