import PosternModel

extension DraftService {
    /// Hands a passage that is no draft of an item to the person's own editor, and returns what they saved.
    /// The terminal must have been lent out.
    public func editOutside(_ text: String, format: TextFormat, in account: AccountID) async throws -> String {
        let keeper = keeper(of: Draft(of: PostContent(), item: nil, in: account))
        let saved = try await keeper.editOutside(text, format: format)
        keeper.didSave()
        return saved
    }
}
