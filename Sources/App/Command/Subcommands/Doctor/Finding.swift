/// What `postern doctor` has to say about one thing.
struct Finding {
    enum Verdict: String {
        case fine = "ok"
        /// Worth knowing, but Postern works.
        case note
        case fault = "FAULT"
    }

    let verdict: Verdict
    let subject: String
    /// How things stand and, unless they are fine, what to do.
    let text: String

    init(_ verdict: Verdict, _ subject: String, _ text: String) {
        self.verdict = verdict
        self.subject = subject
        self.text = text
    }

    /// Runs a check that says how things stand, or throws what is wrong.
    @MainActor
    init(_ subject: String, check: @MainActor () async throws -> String) async {
        do {
            self.init(.fine, subject, try await check())
        } catch {
            self.init(.fault, subject, String(describing: error))
        }
    }

    var line: String { "\(verdict.rawValue)\t\(subject): \(text)" }
}
