import PosternModel
import PosternPlatform

/// Questions put to the person at the terminal.
@MainActor
struct Prompt {
    let console: Console

    static var isPossible: Bool { isatty(STDIN_FILENO) == 1 }

    /// The first line of standard input, with its spaces.
    static func lineFromInput() throws -> String {
        guard let line = readLine() else { throw Failure("Standard input is empty; it should hold the password.") }
        return line
    }

    func confirm(_ question: String) -> Bool { ["y", "yes"].contains(answer(to: "\(question) [y/N]").lowercased()) }

    func answer(to question: String) -> String {
        console.say("\(question) ", terminator: "")
        return readLine()?.trimmed ?? ""
    }

    /// Asks with echo off. Ctrl-C is read as a key rather than a signal, so that echo always comes back.
    func secret(_ label: String) throws -> String {
        var original = termios()
        guard tcgetattr(STDIN_FILENO, &original) == 0 else {
            throw UsageError("There is no terminal on which to ask for the password. Use --password-stdin.")
        }
        var quiet = original
        quiet.c_lflag &= ~tcflag_t(ECHO | ISIG)
        withUnsafeMutableBytes(of: &quiet.c_cc) { $0[Int(VEOL)] = Self.controlC }
        tcsetattr(STDIN_FILENO, TCSANOW, &quiet)
        defer {
            tcsetattr(STDIN_FILENO, TCSANOW, &original)
            console.say("")
        }
        console.say("\(label): ", terminator: "")
        var line: [UInt8] = []
        var byte: UInt8 = 0
        while read(STDIN_FILENO, &byte, 1) == 1, byte != Self.controlC {
            if byte == UInt8(ascii: "\n") { return String(decoding: line, as: UTF8.self) }
            line.append(byte)
        }
        throw Failure("Cancelled.")
    }

    private static let controlC: UInt8 = 3
}
