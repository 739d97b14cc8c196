import FoundationEssentials
import PosternPlatform

/// The checksum of RFC 1321, the only one by which WordPress checks an upload. None of Postern's libraries offers it.
struct MD5 {
    private static let blockSize: Int = 64
    private static let shifts: [UInt32] = [7, 12, 17, 22, 5, 9, 14, 20, 4, 11, 16, 23, 6, 10, 15, 21]
    private static let sines: [UInt32] = (1...64).map { UInt32(abs(sin(Double($0))) * 0x1p32) }

    private var state: SIMD4<UInt32> = [0x6745_2301, 0xEFCD_AB89, 0x98BA_DCFE, 0x1032_5476]

    static func digest(of data: Data) -> [UInt8] {
        let whole = data.count - data.count % blockSize
        var tail = Array(data.dropFirst(whole)) + [0x80]
        while tail.count % blockSize != blockSize - 8 { tail.append(0) }
        tail += withUnsafeBytes(of: UInt64(data.count * 8).littleEndian, Array.init)

        var hash = MD5()
        data.prefix(whole).withUnsafeBytes { hash.add(blocks: $0) }
        tail.withUnsafeBytes { hash.add(blocks: $0) }
        return hash.state.indices.flatMap { withUnsafeBytes(of: hash.state[$0].littleEndian, Array.init) }
    }

    private mutating func add(blocks: UnsafeRawBufferPointer) {
        for start in stride(from: 0, to: blocks.count, by: Self.blockSize) {
            var a = state.x
            var b = state.y
            var c = state.z
            var d = state.w
            for step in 0..<64 {
                let (mixed, index) = Self.mix(b, c, d, at: step)
                let word = blocks.loadUnaligned(fromByteOffset: start + index % 16 * 4, as: UInt32.self)
                let sum = a &+ mixed &+ Self.sines[step] &+ UInt32(littleEndian: word)
                let shift = Self.shifts[step / 16 * 4 + step % 4]
                a = d
                d = c
                c = b
                b &+= sum << shift | sum >> (32 - shift)
            }
            state &+= SIMD4(a, b, c, d)
        }
    }

    /// The function of a step's round, and which word of the block the step takes.
    private static func mix(_ b: UInt32, _ c: UInt32, _ d: UInt32, at step: Int) -> (UInt32, index: Int) {
        switch step / 16 {
        case 0: ((b & c) | (~b & d), step)
        case 1: ((d & b) | (~d & c), 5 * step + 1)
        case 2: (b ^ c ^ d, 3 * step + 5)
        default: (c ^ (b | ~d), 7 * step)
        }
    }
}
