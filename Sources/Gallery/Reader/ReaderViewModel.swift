import PosternKit

final class ReaderViewModel: ViewModel {
    let paragraphs: [Paragraph]
    var onCopy: (@MainActor (String) -> Void)?

    init(needs: some HasKeyMap) {
        let findKey = needs.keyMap.keys(for: .find).first?.label ?? "the command palette"
        let roles = ColorRole.allCases.map { Paragraph([Span($0.rawValue, TextStyle($0))], firstPrefix: ["• "]) }
        let verses = (1...40).map { Paragraph("Verse \($0): one more banana goes into the crate.") }
        let opening: [Paragraph] = [
            Paragraph("A pager", .heading), .blank,
            Paragraph("A behaviour hides this screen's title bar. Find text with \(findKey)."), .blank,
            Paragraph(
                ["Text wraps at words, and 日本語のように空白のない文章も between characters. Resize to see it."],
                firstPrefix: [Span("│ ", .secondary)]),
            .blank,
        ]
        paragraphs = opening + roles + [.blank] + verses
        super.init()
    }

    func copyPressed() {
        onCopy?(paragraphs.map { $0.spans.map(\.text).joined() }.joined(separator: "\n"))
        showStatus("Copied.")
    }
}
