import PosternBindings
import PosternPresentation

/// The turning mark of the activity indicator. It has a timer only while it turns.
@MainActor
final class Spinner {
    private static let glyphs = ["⠋", "⠙", "⠸", "⠴", "⠦", "⠇"]

    @Observed private var step = 0
    private var timer: MainQueueSource?

    var glyph: Observable<String> { $step.map { Self.glyphs[$0 % Self.glyphs.count] } }

    var isTurning = false {
        didSet {
            guard isTurning != oldValue else { return }
            step = 0
            timer =
                isTurning
                ? MainQueueSource(afterMilliseconds: 120, repeats: true) { [weak self] in self?.step += 1 } : nil
        }
    }
}
