import PosternModel
import PosternStore

/// The categories and tags that a post can be given.
public struct TermService: Sendable {
    let store: ObservedStore

    /// Those of the account's site, as of the last sync. For an account that has no such list, those on its posts.
    public func terms(in account: Account) -> Query<SiteTerms> {
        store.query { try SiteTerms(of: account, reader: $0) }
    }
}

extension SiteTerms {
    init(of account: Account, reader: Reader) throws {
        let listed = try reader.terms.all(in: account.id)
        func names(of kind: Term.Kind) throws -> [String] {
            guard !listed.isEmpty else { return try reader.terms.usedNames(of: kind, in: account.id) }
            return listed.filter { $0.kind == kind }.map(\.name)
        }
        self.init(
            categories: try names(of: .category), tags: try names(of: .tag),
            areOnSite: account.capabilities[.post]?.fields.contains(.categories) == true)
    }
}
