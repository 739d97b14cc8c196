extension String {
    /// A 64-bit FNV-1a hash in hexadecimal. Unlike `hashValue`, it is the same in every run and every release.
    public var stableHash: String {
        String(utf8.reduce(0xCBF2_9CE4_8422_2325 as UInt64) { ($0 ^ UInt64($1)) &* 0x100_0000_01B3 }, radix: 16)
    }
}
