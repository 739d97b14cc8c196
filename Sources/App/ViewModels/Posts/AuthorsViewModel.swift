import PosternModel
import PosternPresentation
import PosternStore

/// An author, with the account whose server knows them.
public struct Writer: Hashable, Sendable {
    public let author: Author
    public let account: AccountID
}

public final class AuthorsViewModel: LinesViewModel<Writer> {
    public var onAuthorSelected: (@MainActor (Writer) -> Void)?

    public init(needs: any Needs) {
        super.init(title: "Authors", emptyText: "No authors yet. They come with a sync or an import.", needs: needs)
    }

    public func openPressed() { selection.map { onAuthorSelected?($0) } }

    override func lines(_ reader: Reader) throws -> [Line<Writer>] {
        try workspace.state.shown.flatMap { account in
            try reader.authors.all(in: account.id).map { author in
                Line(
                    id: "\(account.id.rawValue) \(author.id)", text: author.name,
                    columns: [
                        Column(author.email ?? author.username ?? "", width: 26, priority: 1),
                        Column(account.name, width: 20),
                    ],
                    value: Writer(author: author, account: account.id))
            }
        }
    }
}
