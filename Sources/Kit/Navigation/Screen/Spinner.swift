import PosternBindings

/// The turning mark of the activity indicator. It has a timer only while it turns.
@MainActor
final class Spinner {
    private static let glyphs = ["⠋", "⠙", "⠸", "⠴", "⠦", "⠇"]

    @Observed private var step = 0
    private var timer: Task<Void, any Error>?

    var glyph: Observable<String> { $step.map { Self.glyphs[$0 % Self.glyphs.count] } }

    var isTurning = false {
        didSet {
            guard isTurning != oldValue else { return }
            timer?.cancel()
            step = 0
            guard isTurning else { return }
            timer = Task { [weak self] in
                while self != nil {
                    try await Task.sleep(for: .milliseconds(120))
                    self?.step += 1
                }
            }
        }
    }
}
