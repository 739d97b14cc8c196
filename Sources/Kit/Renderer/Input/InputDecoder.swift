import PosternPresentation

/// Turns the bytes from a terminal into events, however they are split between reads.
///
/// It knows the sequences of xterm, tmux, screen, rxvt, the Linux console and the VT100 together, so a wrong `TERM`
/// does not break the keys. Sequences that it does not know are dropped whole.
struct InputDecoder {
    private enum State {
        case ground
        case escape
        /// After `ESC [` or `ESC O`.
        case sequence(introducer: UInt8)
        case oldMouseReport
        case utf8(length: Int)
        case paste
    }

    private static let escape: UInt8 = 0x1B
    private static let pasteEnd = Array("\u{1B}[201~".utf8)
    private static let longestSequence = 64

    private let isLinuxConsole: Bool
    private let pasteLimit: Int
    private var isPasteTooLarge = false
    private var state = State.ground
    private var pending: [UInt8] = []
    private var events: [InputEvent] = []

    /// - Parameter isLinuxConsole: There alone, Esc followed at once by Tab is Shift-Tab.
    init(isLinuxConsole: Bool = false, pasteLimit: Int = InputEvent.pasteLimit) {
        self.isLinuxConsole = isLinuxConsole
        self.pasteLimit = pasteLimit
    }

    /// Whether bytes are held back that more input could complete. Call ``flush()`` if none comes.
    var isWaiting: Bool { if case .ground = state { false } else { true } }

    var isInPaste: Bool { if case .paste = state { true } else { false } }

    mutating func decode(_ bytes: some Sequence<UInt8>) -> [InputEvent] {
        for byte in bytes { consume(byte) }
        defer { events = [] }
        return events
    }

    /// Gives up waiting: a lone escape byte is the Esc key, and an unfinished paste is what has arrived of it.
    mutating func flush() -> [InputEvent] {
        switch state {
        case .escape: finish(with: .key(.escape))
        case .paste: finishPaste()
        case .ground, .sequence, .oldMouseReport, .utf8: finish(with: nil)
        }
        return decode([])
    }

    private mutating func consume(_ byte: UInt8) {
        switch state {
        case .ground: begin(with: byte)
        case .escape: continueEscape(with: byte)
        case .sequence(let introducer): continueSequence(with: byte, after: introducer)
        case .utf8(let length): continueScalar(with: byte, length: length)
        case .paste: continuePaste(with: byte)
        case .oldMouseReport:
            pending.append(byte)
            if pending.count == 3 { finish(with: EscapeSequence.event(fromOldMouseReport: pending)) }
        }
    }

    private mutating func begin(with byte: UInt8) {
        switch byte {
        case Self.escape:
            state = .escape
        case ..<0x80:
            finish(with: .key(Key(ascii: byte)))
        case 0xC2...0xF4:
            state = .utf8(length: (~byte).leadingZeroBitCount)
            pending = [byte]
        default:
            break
        }
    }

    private mutating func continueEscape(with byte: UInt8) {
        switch byte {
        case UInt8(ascii: "["), UInt8(ascii: "O"):
            state = .sequence(introducer: byte)
        case 0x09 where isLinuxConsole:
            finish(with: .key(.backTab))
        case 0x20..<0x7F:
            finish(with: .key(.alt(Character(Unicode.Scalar(byte)))))
        case 0x7F:
            // Alt-Backspace rubs out a word, as Ctrl-W does.
            finish(with: .key(.control("w")))
        default:
            finish(with: .key(.escape))
            begin(with: byte)
        }
    }

    private mutating func continueSequence(with byte: UInt8, after introducer: UInt8) {
        // With Shift, rxvt ends a sequence with a `$`, which elsewhere would be in the middle of one.
        let isShiftedKey = byte == UInt8(ascii: "$") && pending.allSatisfy { (0x30...0x39).contains($0) }
        if byte == UInt8(ascii: "M"), introducer == UInt8(ascii: "["), pending.isEmpty {
            state = .oldMouseReport
        } else if ((0x20..<0x40).contains(byte) && !isShiftedKey) || (byte == UInt8(ascii: "[") && pending.isEmpty) {
            // The Linux console's function keys are `ESC [ [ A` and so on.
            if pending.count < Self.longestSequence { pending.append(byte) }
        } else if (0x40..<0x7F).contains(byte) || isShiftedKey {
            let sequence = EscapeSequence(parameters: pending, final: byte)
            finish(with: sequence.event)
            if sequence.startsPaste { state = .paste }
        } else {
            finish(with: nil)
            begin(with: byte)
        }
    }

    private mutating func continueScalar(with byte: UInt8, length: Int) {
        guard UTF8.isContinuation(byte) else {
            finish(with: nil)
            return begin(with: byte)
        }
        pending.append(byte)
        guard pending.count == length else { return }
        finish(with: String(validating: pending, as: UTF8.self)?.first.map { .key(.character($0)) })
    }

    private mutating func continuePaste(with byte: UInt8) {
        pending.append(byte)
        if byte == UInt8(ascii: "~"), pending.suffix(Self.pasteEnd.count).elementsEqual(Self.pasteEnd) {
            pending.removeLast(Self.pasteEnd.count)
            finishPaste()
        } else if pending.count > pasteLimit + Self.pasteEnd.count {
            // The rest is still read to its end, or it would be taken for keys.
            isPasteTooLarge = true
            pending = pending.suffix(Self.pasteEnd.count)
        }
    }

    private mutating func finishPaste() {
        defer { isPasteTooLarge = false }
        guard !isPasteTooLarge, pending.count <= pasteLimit else { return finish(with: .oversizedPaste) }
        var bytes: [UInt8] = []
        var previous: UInt8 = 0
        for byte in pending {
            if byte != 0x0A || previous != 0x0D { bytes.append(byte == 0x0D ? 0x0A : byte) }
            previous = byte
        }
        finish(with: .paste(String(decoding: bytes, as: UTF8.self)))
    }

    private mutating func finish(with event: InputEvent?) {
        if let event { events.append(event) }
        state = .ground
        pending = []
    }
}

extension Key {
    fileprivate init(ascii byte: UInt8) {
        switch byte {
        case 0x0A, 0x0D: self = .enter
        case 0x09: self = .tab
        case 0x08, 0x7F: self = .backspace
        case 0x01...0x1A: self = .control(Character(Unicode.Scalar(byte + 0x60)))
        case ..<0x20: self = .control(Character(Unicode.Scalar(byte + 0x40)))
        default: self = .character(Character(Unicode.Scalar(byte)))
        }
    }
}
