import PosternModel
import PosternPresentation
import PosternSystem
import PosternWording

/// Opening and copying the links of a page.
@MainActor
public final class LinkActions {
    public typealias Needs = HasDesktop & HasClipboard

    private weak var host: (any ItemActionsHost)?
    private let kind: ItemKind
    private let needs: any Needs
    /// The page on screen.
    var page: Page = .empty

    init(host: any ItemActionsHost, kind: ItemKind, needs: any Needs) {
        self.host = host
        self.kind = kind
        self.needs = needs
    }

    public var hasLinks: Bool { !page.links.isEmpty || page.address != nil }

    public var hasNumberedLinks: Bool { !page.links.isEmpty }

    public func openPressed() {
        offerLinks("Open a link") { [weak self] in self?.open($0) }
    }

    public func copyPressed() {
        offerLinks("Copy a link") { [weak self] in self?.copy($0) }
    }

    /// Opens the link whose number starts with `digits`. While that could be several, it waits for more, or for Enter.
    public func numberTyped(_ digits: String) {
        guard !isWholeNumber(digits) else { return openLink(numbered: digits) }
        let prompt = InlinePrompt(label: "Open link", text: digits, placeholder: "1 to \(page.links.count)")
        prompt.note = note(for: digits)
        prompt.onChange = { [weak self, weak prompt] text in
            guard let self else { return }
            prompt?.note = note(for: text)
            if isWholeNumber(text) { host?.promptSubmitted() }
        }
        prompt.onSubmit = { [weak self] in self?.openLink(numbered: $0) }
        host?.present(prompt)
    }

    /// Whether no further digit could make the number of a link.
    private func isWholeNumber(_ text: String) -> Bool {
        Int(text).map { $0 > page.links.count / 10 } ?? false
    }

    private func link(numbered text: String) -> String? {
        guard let number = Int(text), number >= 1, number <= page.links.count else { return nil }
        return page.links[number - 1]
    }

    private func note(for text: String) -> [Span] {
        link(numbered: text).map { [Span($0, TextStyle(.link))] } ?? []
    }

    private func openLink(numbered text: String) {
        if let link = link(numbered: text) {
            open(link)
        } else if !text.isEmpty {
            host?.showStatus("There is no link \(text). The last is \(page.links.count).")
        }
    }

    private func open(_ link: String) {
        host?.attempt {
            try needs.desktop.open(link)
            host?.showStatus("Opening \(link)")
        }
    }

    /// A terminal never says whether it has taken the text, so the desktop's own programs get it too.
    private func copy(_ link: String) {
        needs.clipboard.copy(link)
        host?.run(isBrief: true) { [weak host, desktop = needs.desktop] in
            let isTaken = await desktop.copy(link)
            host?.showStatus(isTaken ? "Copied \(link)" : "Copied. If it does not paste, install wl-copy or xclip.")
        }
    }

    /// Even a single link is shown first, since a link's text need not say where it leads.
    private func offerLinks(_ title: String, action: @escaping @MainActor (String) -> Void) {
        var options = page.links.enumerated().map { index, link in
            Choices.Option(title: "[\(index + 1)] \(link)") { action(link) }
        }
        if let address = page.address {
            options.append(Choices.Option(title: "This \(kind.noun): \(address)") { action(address) })
        }
        host?.choices.offer(title, options: options)
    }
}
