import PosternModel
import PosternPresentation

/// Two versions of some lines, with the words in which they differ picked out.
struct ChangedPassage: Sendable {
    /// The bytes of both versions.
    let size: Int

    private let longestShared: Int
    private let oldRuns: [WordDifference.Run]
    private let newRuns: [WordDifference.Run]

    /// - Parameter longestShared: The characters beyond which an unchanged run is shown without its middle.
    init(old: [String], new: [String], picksOutWords: Bool = true, longestShared: Int = Paragraph.longestUnchanged) {
        self.longestShared = longestShared
        let oldText = old.joined(separator: "\n")
        let newText = new.joined(separator: "\n")
        size = oldText.utf8.count + newText.utf8.count
        let isCompared = picksOutWords && !old.isEmpty && !new.isEmpty
        let words = isCompared ? WordDifference(from: oldText, to: newText) : nil
        // An empty run stands for an empty line, which is not the same as no line.
        let start = [WordDifference.Run("", isChanged: true)]
        oldRuns = old.isEmpty ? [] : start + (words?.old ?? [WordDifference.Run(oldText, isChanged: true)])
        newRuns = new.isEmpty ? [] : start + (words?.new ?? [WordDifference.Run(newText, isChanged: true)])
    }

    func old(mark: String, role: ColorRole) -> [Paragraph] { paragraphs(of: oldRuns, mark: mark, role: role) }

    func new(mark: String, role: ColorRole) -> [Paragraph] { paragraphs(of: newRuns, mark: mark, role: role) }

    private func paragraphs(of runs: [WordDifference.Run], mark: String, role: ColorRole) -> [Paragraph] {
        guard !runs.isEmpty else { return [] }
        // Where nothing is shared, picking out every word would only make it hard to read.
        let sharesWords = oldRuns.contains { !$0.isChanged && !$0.text.trimmed.isEmpty }
        let changedStyle = TextStyle(role, sharesWords ? .reverse : [])
        var lines: [[Span]] = [[]]
        for run in runs {
            for (index, text) in run.text.exactLines.enumerated() {
                if index > 0 { lines.append([]) }
                guard !text.isEmpty else { continue }
                let span =
                    run.isChanged
                    ? Span(text.replacingReturn(with: sharesWords ? "^M" : ""), changedStyle)
                    : Span(text.replacingReturn(with: "").withoutMiddle(beyond: longestShared), TextStyle(role))
                lines[lines.count - 1].append(span)
            }
        }
        return lines.map { Paragraph($0, firstPrefix: [Span("\(mark) ", TextStyle(role, .bold))]) }
    }
}

extension Paragraph {
    static let longestUnchanged: Int = 2000

    /// A line that both versions have, indented to stand under the marked ones.
    init(unchanged line: String) {
        let text = line.replacingReturn(with: "").withoutMiddle(beyond: Self.longestUnchanged)
        self.init([Span(text, .secondary)], firstPrefix: ["  "])
    }
}

extension String {
    /// The carriage return of a Windows line end is shown only where it is the difference.
    fileprivate func replacingReturn(with replacement: String) -> String {
        unicodeScalars.last == "\r" ? String(unicodeScalars.dropLast()) + replacement : self
    }

    /// Pages of unchanged text on one line would hide the change beside them.
    func withoutMiddle(beyond longest: Int) -> String {
        let kept = Swift.min(longest / 3, 200)
        guard !dropFirst(longest).isEmpty else { return self }
        return "\(prefix(kept)) […] \(suffix(kept))"
    }
}
