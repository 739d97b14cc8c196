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

    public func openPressed() {
        offerLinks("Open a link") { [weak host, desktop = needs.desktop] link in
            host?.attempt {
                try desktop.open(link)
                host?.showStatus("Opening \(link)")
            }
        }
    }

    public func copyPressed() {
        offerLinks("Copy a link") { [weak host, clipboard = needs.clipboard] link in
            clipboard.copy(link)
            host?.showStatus("Copied \(link)")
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
