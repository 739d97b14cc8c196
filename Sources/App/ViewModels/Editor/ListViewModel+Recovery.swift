import PosternModel
import PosternPresentation
import PosternStore

extension ListViewModel {
    /// Offers what was being typed when Postern last ended, the latest first.
    public func offerDrafts() {
        run { [self] in
            for draft in try workspace.store.read({ try $0.drafts(in: workspace.reach) }).reversed() {
                let buttons = [
                    Alert.Button("Continue"), Alert.Button("Later", role: .cancel),
                    Alert.Button("Discard", role: .destructive),
                ]
                let message = "You were writing \(draft.subject) when Postern ended. What you typed has been kept."
                switch await choose(title: "Unsaved text", message: message, buttons: buttons).role {
                case .normal: return onRoute?(.editor(draft)) ?? ()
                case .destructive: try await DraftKeeper(draft, store: workspace.store).discard()
                case .cancel: continue
                }
            }
        }
    }
}

extension Draft {
    fileprivate var subject: String {
        let title = values[FieldName.title.rawValue] ?? opened(as: PostContent.self).title
        return kind == .comment ? "a reply" : "the \(kind.noun) \(title.quoted)"
    }
}
