import PosternPresentation

/// What follows `ESC [` or `ESC O`. With Ctrl or Alt, the sideways arrows, Home and End become the keys of readline
/// that go further. Other modifiers are ignored.
struct EscapeSequence {
    private static let keysByFinal: [Unicode.Scalar: Key] = [
        "A": .up, "B": .down, "C": .right, "D": .left, "H": .home, "F": .end, "Z": .backTab, "M": .enter,
        "P": .function(1), "Q": .function(2), "R": .function(3), "S": .function(4), "c": .alt("f"), "d": .alt("b"),
    ]
    private static let keysByNumber: [Int: Key] = [
        1: .home, 2: .insert, 3: .delete, 4: .end, 5: .pageUp, 6: .pageDown, 7: .home, 8: .end,
    ]
    private static let furtherKeys: [Key: Key] = [
        .left: .alt("b"), .right: .alt("f"), .home: .alt("<"), .end: .alt(">"),
    ]
    private static let functionKeyNumbers = [11, 12, 13, 14, 15, 17, 18, 19, 20, 21, 23, 24]
    private static let mouseActions: [Int: MouseAction] = [0: .click, 64: .wheelUp, 65: .wheelDown]

    private let marker: Unicode.Scalar?
    private let numbers: [Int]
    private let final: Unicode.Scalar

    init(parameters: [UInt8], final: UInt8) {
        marker = parameters.first.map(Unicode.Scalar.init)
        numbers = String(decoding: parameters, as: UTF8.self).split { !$0.isNumber }.compactMap { Int($0) }
        self.final = Unicode.Scalar(final)
    }

    var startsPaste: Bool { final == "~" && numbers == [200] }

    var event: InputEvent? {
        guard marker == "<" else { return key.map(InputEvent.key) }
        return final == "M" ? Self.mouseEvent(numbers) : nil
    }

    /// A mouse report in the old form, which a terminal that lacks the SGR one sends: three bytes, each 32 too high.
    static func event(fromOldMouseReport bytes: [UInt8]) -> InputEvent? {
        mouseEvent(bytes.map { Int($0) - 32 })
    }

    private var key: Key? {
        // A report from the terminal, which ends in the letter of a key.
        if marker == "?" || marker == ">" { return nil }
        guard let key = unmodifiedKey else { return nil }
        let hasControlOrAlt = final == "^" || (numbers.count == 2 && (numbers[1] - 1) & 0b110 != 0)
        return hasControlOrAlt ? Self.furtherKeys[key] ?? key : key
    }

    private var unmodifiedKey: Key? {
        if marker == "[" {
            return ("A"..."E").contains(final) ? .function(Int(final.value) - 0x40) : nil
        }
        guard "~^$@".unicodeScalars.contains(final), let number = numbers.first else { return Self.keysByFinal[final] }
        return Self.keysByNumber[number] ?? Self.functionKeyNumbers.firstIndex(of: number).map { .function($0 + 1) }
    }

    private static func mouseEvent(_ numbers: [Int]) -> InputEvent? {
        guard numbers.count == 3, let action = mouseActions[numbers[0]] else { return nil }
        return .mouse(action, at: Point(x: numbers[1] - 1, y: numbers[2] - 1))
    }
}
