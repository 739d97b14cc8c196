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
        case sequence
        case utf8(length: Int)
        case paste
    }

    private static let escape: UInt8 = 0x1B
    private static let pasteEnd = Array("\u{1B}[201~".utf8)
    private static let longestSequence = 64

    private var state = State.ground
    private var pending: [UInt8] = []
    private var events: [InputEvent] = []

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
        case .ground, .sequence, .utf8: finish(with: nil)
        }
        return decode([])
    }

    private mutating func consume(_ byte: UInt8) {
        switch state {
        case .ground: begin(with: byte)
        case .escape: continueEscape(with: byte)
        case .sequence: continueSequence(with: byte)
        case .utf8(let length): continueScalar(with: byte, length: length)
        case .paste:
            pending.append(byte)
            if byte == Self.pasteEnd.last, pending.suffix(Self.pasteEnd.count).elementsEqual(Self.pasteEnd) {
                pending.removeLast(Self.pasteEnd.count)
                finishPaste()
            }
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
            state = .sequence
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

    private mutating func continueSequence(with byte: UInt8) {
        // The Linux console's function keys are `ESC [ [ A` and so on.
        if (0x20..<0x40).contains(byte) || (byte == UInt8(ascii: "[") && pending.isEmpty) {
            if pending.count < Self.longestSequence { pending.append(byte) }
        } else if (0x40..<0x7F).contains(byte) {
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

    private mutating func finishPaste() {
        let text = String(decoding: pending, as: UTF8.self)
        finish(with: .paste(String(text.lazy.map { $0 == "\r" || $0 == "\r\n" ? "\n" : $0 })))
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
