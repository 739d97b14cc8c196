/// What one cell shows: a spacing scalar and up to three combining marks, held without allocating.
struct Glyph: Equatable, Sendable {
    private static let bitsPerMark = 21
    private static let markLimit = 3

    let base: Unicode.Scalar
    /// 1 or 2 cells, or 0 for the cell that a wide glyph spills into.
    let width: UInt8
    private var packedMarks: UInt64 = 0

    init(_ base: Unicode.Scalar, width: UInt8 = 1) {
        self.base = base
        self.width = width
    }

    static let space = Glyph(" ")
    static let spill = Glyph(" ", width: 0)
    static let replacement = Glyph("\u{FFFD}")

    /// The value of the first, second or third mark, or 0 if there is none.
    func mark(_ position: Int) -> UInt32 {
        UInt32((packedMarks >> (position * Self.bitsPerMark)) & (1 << Self.bitsPerMark - 1))
    }

    mutating func addMark(_ scalar: Unicode.Scalar) {
        guard let free = (0..<Self.markLimit).first(where: { mark($0) == 0 }) else { return }
        packedMarks |= UInt64(scalar.value) << (free * Self.bitsPerMark)
    }

    var scalars: [Unicode.Scalar] {
        width == 0 ? [] : [base] + (0..<Self.markLimit).map(mark).filter { $0 != 0 }.compactMap(Unicode.Scalar.init)
    }
}
