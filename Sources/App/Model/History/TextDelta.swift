/// One text, written as what it shares with another and what it does not. It is about as long as what differs.
///
/// The stored form is a run of instructions, with offsets and lengths in bytes of UTF-8: `c12,40;` copies 40 bytes from
/// offset 12 of the other text, and `i3;abc` inserts the 3 bytes that follow. `=` alone stands for the same text.
public struct TextDelta: Hashable, Sendable {
    public static let unchanged: TextDelta = TextDelta(stored: "=")

    /// Shared runs are found by blocks of this many bytes. A shorter one is not worth an instruction.
    private static let blockSize: Int = 16

    public let stored: String

    public init(stored: String) {
        self.stored = stored
    }

    /// The delta that makes `target` from `source`. It takes time in proportion to their lengths, whatever they hold.
    public init(making target: String, from source: String) {
        let source = Array(source.utf8)
        let target = Array(target.utf8)
        guard source != target else {
            self = .unchanged
            return
        }

        var output: [UInt8] = []
        var written = 0
        func insert(upTo end: Int) {
            if end > written { output += Array("i\(end - written);".utf8) + target[written..<end] }
        }
        for run in Self.sharedRuns(of: target, with: source) {
            insert(upTo: run.range.lowerBound)
            output += "c\(run.sourceOffset),\(run.range.count);".utf8
            written = run.range.upperBound
        }
        insert(upTo: target.count)
        stored = String(decoding: output, as: UTF8.self)
    }

    /// The text that this delta stands for, or nil if it is malformed or was made from another source.
    ///
    /// - Parameter limit: The most bytes that the text may have. A few instructions can stand for a great many.
    public func applied(to source: String, limit: Int = 1 << 30) -> String? {
        guard self != .unchanged else { return source }
        let source = Array(source.utf8)
        var rest = Array(stored.utf8)[...]
        var output: [UInt8] = []
        while let instruction = rest.popFirst() {
            switch Unicode.Scalar(instruction) {
            case "c":
                guard let offset = Self.number(endingWith: ",", in: &rest), offset <= source.count,
                    let length = Self.number(endingWith: ";", in: &rest), length <= source.count - offset
                else { return nil }
                output += source[offset..<offset + length]
            case "i":
                guard let length = Self.number(endingWith: ";", in: &rest), length <= rest.count else { return nil }
                output += rest.prefix(length)
                rest = rest.dropFirst(length)
            default:
                return nil
            }
            guard output.count <= limit else { return nil }
        }
        return String(validating: output, as: UTF8.self)
    }

    /// The parts of `target` that `source` has too, in order. Each starts and ends between two characters.
    private static func sharedRuns(of target: [UInt8], with source: [UInt8]) -> [(range: Range<Int>, sourceOffset: Int)]
    {
        // Most edits are in one place, and then little is left between the shared start and the shared end.
        var head = 0
        while head < min(target.count, source.count), target[head] == source[head] { head += 1 }
        var tail = 0
        while tail < min(target.count, source.count) - head,
            target[target.count - 1 - tail] == source[source.count - 1 - tail]
        { tail += 1 }

        var runs: [(range: Range<Int>, sourceOffset: Int)] = []
        func addRun(from start: Int, to end: Int, sourceOffset: Int) {
            var lower = start
            var upper = end
            while lower < upper, UTF8.isContinuation(target[lower]) { lower += 1 }
            while upper > lower, upper < target.count, UTF8.isContinuation(target[upper]) { upper -= 1 }
            if upper > lower { runs.append((lower..<upper, sourceOffset + lower - start)) }
        }

        var offsets: [UInt128: Int] = [:]
        for offset in stride(from: head, through: source.count - tail - blockSize, by: blockSize).reversed() {
            offsets[block(of: source, at: offset)] = offset
        }
        addRun(from: 0, to: head, sourceOffset: 0)
        let end = target.count - tail
        var matched = head
        var position = head
        while position + blockSize <= end {
            guard var offset = offsets[block(of: target, at: position)] else {
                position += 1
                continue
            }
            var start = position
            while start > matched, offset > 0, target[start - 1] == source[offset - 1] {
                start -= 1
                offset -= 1
            }
            while position < end, offset + position - start < source.count,
                target[position] == source[offset + position - start]
            { position += 1 }
            addRun(from: start, to: position, sourceOffset: offset)
            matched = position
        }
        addRun(from: end, to: target.count, sourceOffset: source.count - tail)
        return runs
    }

    private static func block(of bytes: [UInt8], at offset: Int) -> UInt128 {
        bytes.withUnsafeBytes { $0.loadUnaligned(fromByteOffset: offset, as: UInt128.self) }
    }

    private static func number(endingWith end: Unicode.Scalar, in rest: inout ArraySlice<UInt8>) -> Int? {
        guard let index = rest.firstIndex(of: UInt8(ascii: end)),
            let number = Int(String(decoding: rest[..<index], as: UTF8.self)), number >= 0
        else { return nil }
        rest = rest[(index + 1)...]
        return number
    }
}
