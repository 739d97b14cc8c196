import PosternModel
import PosternPresentation
import PosternStore

extension ListViewModel {
    /// Offers what was being typed when Postern last ended, the latest first.
    public func offerDrafts() {
        attempt {
            guard let id = try workspace.nextDraftToRecover() else { return }
            run(isBrief: true) { [self] in
                // After the editor, the rest are offered when this screen is back.
                if let draft = try await offerDraft(id) {
                    onRoute?(.editor(draft))
                } else if !Task.isCancelled {
                    offerDrafts()
                }
            }
        }
    }

    private func drafts() throws -> [Draft] { try workspace.store.read { try $0.drafts.all(in: workspace.reach) } }

    /// - Returns: The draft, if the person wants to go on with it.
    private func offerDraft(_ id: String) async throws -> Draft? {
        // Another window may have dealt with it during an earlier question.
        guard let draft = try drafts().first(where: { $0.id == id }) else { return nil }
        let keeper = DraftKeeper(draft, store: workspace.store)
        guard !keeper.isOpenElsewhere else { return nil }
        let buttons = [
            Alert.Button("Continue"), Alert.Button("Later", role: .cancel), Alert.Button("Discard", role: .destructive),
        ]
        let message = "You were writing \(draft.subject) when Postern ended. What you typed has been kept."
        let answer = await choose(title: "Unsaved text", message: message, buttons: buttons).role
        if answer == .destructive { try await keeper.discard().value }
        return answer == .normal ? keeper.draft : nil
    }
}

extension Draft {
    fileprivate var subject: String {
        let title = values[FieldName.title.rawValue] ?? opened(as: PostContent.self).title
        return kind == .comment ? "a reply" : "the \(kind.noun) \(title.quoted)"
    }
}
