import PosternText

/// Some writers fold a line in the middle of a character, which RFC 5545 tells readers to expect. This moves each
/// such fold to after its character, so that the file is UTF-8.
public final class FoldRepair {
    private var reader: LineReader
    /// What ended the line before. It is written after any bytes that finish that line's last character.
    private var heldEnding: String = ""

    private init(source: @escaping ByteSource) {
        reader = LineReader(source: source)
    }

    public static func repairing(_ source: @escaping ByteSource) -> ByteSource { FoldRepair(source: source).next }

    private func next() throws -> [UInt8] {
        var piece: [UInt8] = []
        while piece.count < 1 << 16 {
            let ending = heldEnding.utf8
            guard let line = try reader.nextBytes() else {
                heldEnding = ""
                return piece + ending
            }
            heldEnding = reader.ending
            let indent = line.prefix(1).prefix { $0 == 0x20 || $0 == 0x09 }
            let restOfCharacter = line.dropFirst(indent.count).prefix { !indent.isEmpty && UTF8.isContinuation($0) }
            piece += restOfCharacter
            piece += ending
            piece += indent
            piece += line[restOfCharacter.endIndex...]
        }
        return piece
    }
}
