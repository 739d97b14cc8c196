import PosternModel

/// What the person decides about the items that need attention. Content changes through the one write path.
extension Transaction {
    /// - Throws: `StoreError.conflictChanged` when the conflict is no longer the one that `attention` showed.
    public func resolve(_ attention: Attention, _ resolution: Resolution) throws {
        guard let id = attention.item, let conflict = try conflict(attention.kind.contentType, id),
            attention.state == .conflict(conflict)
        else { throw StoreError.conflictChanged }
        try resolve(attention.kind.contentType, id, conflict, resolution)
    }

    /// Lets a refused, held, uncertain or unstored item go with the next sync. A held post is then published.
    public func retry(_ attention: Attention) throws {
        if let id = attention.item { try retry(attention.kind.contentType, id) }
    }

    /// Gives up the person's side: the item goes back to the other side's copy, or away if there is none.
    public func discard(_ attention: Attention) throws {
        if let id = attention.item { try discard(attention.kind.contentType, id) }
    }

    public func discardAll(in account: AccountID) throws {
        for attention in try attention(in: [account]) { try discard(attention) }
    }

    private func resolve<Content: ItemContent>(
        _ type: Content.Type, _ id: ItemID, _ conflict: Conflict, _ resolution: Resolution
    ) throws {
        let current = try stored(type, id)
        let item = current.item
        switch resolution {
        case .delete:
            try write(item.content, isDeleted: true, over: current)
        case .keep:
            if case .fields = conflict {
                try removeConflicts(of: item)
            } else {
                try removeConflicts([deletionField], of: item)
            }
        case .values(var values):
            let theirs = try conflictingValues(of: item)
            if let body = values[.body], body == theirs[FieldName.body.rawValue] {
                values[.format] = theirs[FieldName.format.rawValue]
            }
            var content = item.content
            for field in Content.fields {
                guard let value = values[field.name] else { continue }
                guard field.assign(&content, value) else { throw StoreError.wrongValue(field.name) }
            }
            try removeConflicts(Set(values.keys).pairingBodyWithFormat.map(\.rawValue), of: item)
            try write(content, isDeleted: false, over: current)
        }
    }

    private func retry<Content: ItemContent>(_ type: Content.Type, _ id: ItemID) throws {
        let current = try stored(type, id)
        if try entry(of: current).state == .held {
            return try change(PostContent.self, id) { $0.status = .published }
        }
        try changeEntry(of: current) { entry in
            if entry.state == .uncertain { entry.attempt = nil }
            entry.release()
        }
    }

    private func discard<Content: ItemContent>(_ type: Content.Type, _ id: ItemID) throws {
        let current = try stored(type, id)
        let item = current.item
        let entry = try entry(of: current)
        var theirs: [FieldName: FieldValue] = [:]
        for (name, value) in try conflictingValues(of: item) {
            if let name = FieldName(rawValue: name) { theirs[name] = value }
        }
        var content = item.content.applying(theirs)
        var isDeleted = current.isDeleted
        if item.isPending {
            let held = try support(for: Content.kind, in: item.account)?.fields ?? []
            isDeleted = !entry.isOnServer
            if !isDeleted, let base = entry.base { content = content.taking(held, from: base) }
        }
        try removeConflicts(of: item)
        try write(content, isDeleted: isDeleted, over: current)
        try changeEntry(of: stored(type, id)) { changed in
            if entry.state == .uncertain { changed.attempt = nil }
            changed.release()
        }
    }
}
