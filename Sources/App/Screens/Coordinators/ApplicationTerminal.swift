import PosternKit
import PosternViewModels

/// The clipboard and the terminal of the running application, as view models ask for them.
@MainActor
struct ApplicationTerminal: Clipboard, TerminalLender {
    weak var application: Application?

    func copy(_ text: String) { application?.copy(text) }

    func lendTerminal<Value>(to body: @MainActor () async throws -> Value) async throws -> Value {
        guard let application else { throw CancellationError() }
        return try await application.withTerminalReleased(body)
    }
}
