extension ItemSyncState {
    /// The state of a post that format 1 fetched, as it would be had it been fetched whole: with its details, and its
    /// categories spelt with their parents. None of that then counts as the server's edit, and the person's edits stand.
    public func completed(from theirs: Content) -> ItemSyncState {
        guard let base = outbox.base else { return self }
        let unedited = FieldName.postDetails.subtracting(content.differences(from: base))
        var state = self
        state.content = content.taking(unedited, from: theirs).respellingCategories(like: theirs)
        state.outbox.base = base.taking(FieldName.postDetails, from: theirs).respellingCategories(like: theirs)
        return state
    }
}

extension ItemContent {
    private var categoryNames: [String] { value(of: .categories).flatMap([String].init(fieldValue:)) ?? [] }

    fileprivate func respellingCategories(like other: Self) -> Self {
        var respelt: [String] = []
        for name in categoryNames {
            let paths = other.categoryNames.filter { CategoryPath($0).name == name }
            respelt += (paths.isEmpty ? [name] : paths).filter { !respelt.contains($0) }
        }
        return applying([.categories: respelt.fieldValue])
    }
}
