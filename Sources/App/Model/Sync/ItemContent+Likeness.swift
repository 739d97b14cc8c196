/// Most servers keep no lasting identity, and give an id out again after a deletion or a restore from a backup. Then
/// only the content tells whether two copies under one id are of one item.
extension ItemContent {
    /// Whether this is likely to be an item that the server had lost, perhaps edited. In doubt it is not, because
    /// the lost one then merely stays in the trash.
    public func isLikelySame(as lost: Self) -> Bool {
        func agrees(_ name: FieldName) -> Bool { value(of: name) == lost.value(of: name) }
        let sharesDate = agrees(.date) && value(of: .date) != .null
        switch Self.kind {
        case .todo:
            return agrees(.title)
        case .comment:
            return agrees(.post) && (sharesDate || resembles(lost, in: .body))
        case .post:
            // A draft's date moves whenever it is saved.
            guard agrees(.date) else { return agrees(.title) && resembles(lost, in: .body) }
            if agrees(.title) || (hasSlug && agrees(.link)) { return true }
            return resembles(lost, in: .body) && (sharesDate || resembles(lost, in: .title))
        }
    }

    /// Whether this cannot be an edit of an item that the server was not known to have lost: its date, which edits
    /// leave alone, is another, and so is all of its text.
    public func isUnrelated(to known: Self) -> Bool {
        guard let date = known.value(of: .date), date != .null, value(of: .date) != date else { return false }
        switch Self.kind {
        case .todo:
            return false
        case .comment:
            return !resembles(known, in: .body)
        case .post:
            let movesDate = [PostStatus.draft, .pending].map(\.fieldValue).contains(known.value(of: .status) ?? .null)
            if movesDate || (hasSlug && value(of: .link) == known.value(of: .link)) { return false }
            return !resembles(known, in: .title) && !resembles(known, in: .body)
        }
    }

    /// Whether its link is made of its name, and not just of its id.
    private var hasSlug: Bool { text(of: .link).map { !$0.contains("?") } ?? false }

    /// Whether most of the words of the shorter text are in the other. Markup is left out.
    private func resembles(_ other: Self, in name: FieldName) -> Bool {
        if value(of: name) == other.value(of: name) { return true }
        let mine = words(of: name)
        let theirs = other.words(of: name)
        return mine.intersection(theirs).count * 2 > min(mine.count, theirs.count)
    }

    private func words(of name: FieldName) -> Set<Substring> {
        let outsideTags = (text(of: name) ?? "").split(separator: "<").flatMap { piece in
            piece.split(separator: ">", maxSplits: 1, omittingEmptySubsequences: false).suffix(1)
        }
        return Set(outsideTags.flatMap { $0.split { !$0.isLetter && !$0.isNumber } })
    }

    private func text(of name: FieldName) -> String? { value(of: name).flatMap(String.init(fieldValue:)) }
}
