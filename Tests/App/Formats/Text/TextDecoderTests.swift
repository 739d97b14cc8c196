import PosternText
import Testing

struct TextDecoderTests {
    private static let text: String = "[café “€” 😀]"

    private func decode(_ bytes: [UInt8], pieceSize: Int) -> [UInt8] {
        var decoder = TextDecoder()
        let pieces = stride(from: 0, to: bytes.count, by: pieceSize).map { Array(bytes[$0...].prefix(pieceSize)) }
        return pieces.flatMap { decoder.decode($0, isLast: false) } + decoder.decode([], isLast: true)
    }

    @Test(arguments: [1, 2, 3, 5, 100], ["", "\u{FEFF}"])
    func `UTF-8 and UTF-16 are read in pieces of any size, with or without a mark`(size: Int, mark: String) {
        let units = (mark + Self.text).utf16.map { [UInt8($0 >> 8), UInt8($0 & 0xFF)] }
        for bytes in [Array((mark + Self.text).utf8), units.flatMap { $0 }, units.flatMap { $0.reversed() }] {
            #expect(decode(bytes, pieceSize: size) == Array(Self.text.utf8))
        }
    }

    @Test(arguments: [1, 2, 100])
    func `bytes that are not UTF-8 are Windows-1252, and leave the UTF-8 beside them alone`(size: Int) {
        let bytes: [UInt8] = [0x93, 0x80, 0x94, 0x9F, 0xFF] + Array(" ü caf".utf8) + [0xE9]
        #expect(decode(bytes, pieceSize: size) == Array("“€”Ÿÿ ü café".utf8))
    }

    @Test(arguments: [1, 2, 100], 1...3)
    func `a character that a folded line cuts in two is whole again`(size: Int, cut: Int) {
        var bytes = Array("abc😀d".utf8)
        bytes.insert(contentsOf: "\r\n ".utf8, at: 3 + cut)
        #expect(decode(bytes, pieceSize: size) == Array("abc😀\r\n d".utf8))
    }
}
