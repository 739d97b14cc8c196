import PosternEditing
import PosternModel
import PosternStore
import PosternViewModels

extension Invocation {
    /// The account that a new item goes to.
    func destination(for kind: ItemKind) throws -> Account {
        let accounts = try requireAccounts()
        guard let account = accounts.preferred(for: kind) else {
            throw StoreError.readOnly(account: accounts[0].name, kind: kind)
        }
        return account
    }

    /// Stores a new item and prints its id.
    func add<Content: FormContent>(_ content: Content, to account: Account) async throws {
        let id = try await write(in: account.id) { transaction in
            let id = try transaction.items.add(content, to: account.id)
            if let item = try transaction.reader.items.item(Content.self, id, in: [account.id]) {
                try Content.finishEdit(of: item, from: Content(), in: transaction)
            }
            return id
        }
        try console.print(id.description)
        noteLocalFields(account.localFields(of: content), of: Content.kind, in: account)
    }

    /// Changes the item that the first argument names, as it is at that moment.
    func edit<Content: FormContent>(_ type: Content.Type, _ edit: @escaping @Sendable (inout Content) -> Void)
        async throws
    {
        guard arguments.command.options.contains(where: arguments.has) else {
            throw UsageError("\(arguments.command.name) needs something to change, such as \(Option.title.usage).")
        }
        let (item, dates) = (try item(type), try dates)
        let edited = try await write(in: item.account) { transaction in
            var edited = item.content
            try transaction.items.change(type, item.id) { content in
                let old = content
                edit(&content)
                content.settle(changed: content.differences(from: old), dates: dates)
                edited = content
            }
            try Content.finishEdit(of: item.with(edited), from: item.content, in: transaction)
            return edited
        }
        let account = try store.read { try $0.accounts.account(item.account) }
        noteLocalFields(
            account.localFields(of: edited).intersection(edited.differences(from: item.content)), of: Content.kind,
            in: account)
    }

    /// Commits a change, and says if that leaves anything to be sent.
    @discardableResult
    func write<Value: Sendable>(in account: AccountID, _ body: @escaping @Sendable (Transaction) throws -> Value)
        async throws -> Value
    {
        let value = try await store.write(body)
        try noteWaiting(in: account)
        return value
    }

    func noteWaiting(in account: AccountID) throws {
        let (name, waiting) = try store.read {
            (try $0.accounts.account(account).name, try $0.outbox.count(in: [account]))
        }
        if waiting > 0 {
            console.say("\(waiting.counting("change")) waiting to be sent to \(name). Run postern sync.")
        }
    }

    /// Reads an option such as `--due`. The inner nil, from an empty value or `none`, takes the date away.
    func when(_ option: Option) throws -> When?? {
        guard let text = arguments[option] else { return nil }
        let dates = try dates
        return .some(try asUsage { try dates.when(text) })
    }

    private func noteLocalFields(_ fields: Set<FieldName>, of kind: ItemKind, in account: Account) {
        if let note = account.note(onLocalFields: fields, of: kind) { console.say(note) }
    }
}
