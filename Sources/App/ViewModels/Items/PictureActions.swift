import PosternPresentation
import PosternServices
import PosternWording

/// Showing the pictures of a page. None is fetched until it is picked.
@MainActor
public final class PictureActions {
    public typealias Needs = HasPictures & HasTerminalLender

    private weak var host: (any ItemActionsHost)?
    private let needs: any Needs
    /// Those of the page on screen.
    var pictures: [Page.Picture] = []

    init(host: any ItemActionsHost, needs: any Needs) {
        self.host = host
        self.needs = needs
    }

    public var hasPictures: Bool { !pictures.isEmpty }

    /// Even a single picture is listed first, so that the person sees which server will be asked.
    public func showPressed() {
        let options = pictures.map { picture in
            Choices.Option(title: "\(picture.label.prefix(40)) \(picture.address)") { [weak self] in
                self?.show(picture.address)
            }
        }
        host?.choices.offer("Show a picture", options: options)
    }

    private func show(_ address: String) {
        host?.run(Activity("Fetching the picture"), failureTitle: "The picture cannot be shown") { [needs] in
            let service = needs.pictures
            let picture = try await service.fetch(address)
            try await needs.terminalLender.lendTerminal { try await service.show(picture) }
        }
    }
}
