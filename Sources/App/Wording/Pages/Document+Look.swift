import PosternModel
import PosternPresentation

extension Document.Run {
    private static let attributes: [(Document.Traits, TextAttributes)] = [
        (.strong, .bold), (.emphasized, .italic), (.underlined, .underline), (.struck, .strike),
    ]

    private static let raisedDigits: [Character: Character] = Dictionary(
        uniqueKeysWithValues: zip("0123456789^ ,", "⁰¹²³⁴⁵⁶⁷⁸⁹  ,"))

    /// The text, with a raised number in raised digits. Any other superscript keeps its caret.
    var shownText: String {
        guard traits.contains(.raised), text.first == "^", text.count > 1 else { return text }
        let raised = text.dropFirst().compactMap { Self.raisedDigits[$0] }
        return raised.count == text.count - 1 ? String(raised) : text
    }

    func style(in surrounding: TextStyle) -> TextStyle {
        var style = surrounding.linking(to: link)
        if traits.contains(.code) { style.role = .code }
        if link != nil { style.role = .link }
        if traits.contains(.placeholder), link == nil || picture != nil { style.role = .secondary }
        return Self.attributes.reduce(style) { traits.contains($1.0) ? $0.adding($1.1) : $0 }
    }
}

extension Document.Container {
    /// The container as it is on its later lines.
    var continued: Self {
        guard case .item(let number, _) = self else { return self }
        return .item(number: number, isStart: false)
    }

    var marker: Span {
        if self == .definition { return .spaces(4) }
        guard case .item(let number, let isStart) = self else { return Span("│ ", TextStyle(.border)) }
        let text = number.map { "\($0). " } ?? "• "
        return isStart ? Span(text, .secondary) : .spaces(text.count)
    }
}

extension Document.Flaw {
    var notice: String {
        switch self {
        case .brokenMarkup: "Some of the markup here is broken, and is shown as it was written."
        case .tooComplex: "The markup here is too deep or too dense to lay out, so only its text is shown."
        }
    }
}
