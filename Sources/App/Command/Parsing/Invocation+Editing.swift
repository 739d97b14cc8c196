import PosternModel
import PosternServices
import PosternText
import PosternWording

/// What the commands that change items have in common.
extension Invocation {
    /// The post that the first argument names.
    func namedPost() throws -> Selection<PostContent> {
        let accounts = try accounts()
        do {
            return try services.posts.items.require([ItemReference(arguments.positionals[0])], in: accounts)
        } catch let error as UnknownItemError {
            // What is neither a number nor a known UUID is wrong usage, whoever is logged in.
            _ = try arguments.id()
            _ = try requireAccounts()
            throw error
        }
    }

    /// Reads an option such as `--due`. An empty value, or `none`, takes the date away.
    func dateChange(_ option: Option) throws -> FieldChange<When> {
        guard let text = arguments[option] else { return .keep }
        let dates = try dates
        return .set(try asUsage { try dates.when(text) })
    }

    func bodyFile() throws -> TextFile? {
        try arguments[.bodyFile].map { try TextFile(path: Arguments.path($0), encoding: arguments[.encoding]) }
    }

    /// The text that `--body-file` names, if it is given.
    func bodyFromFile() throws -> String? {
        guard let file = try bodyFile() else { return nil }
        let body = try file.body()
        if let notice = file.notice { console.say(notice) }
        return body
    }

    func requireSomethingToChange() throws {
        guard arguments.command.options.contains(where: arguments.has) else {
            throw UsageError("\(arguments.command.name) needs something to change, such as \(Option.title.usage).")
        }
    }

    /// Says what of a saved item is still to be sent, and what never will be.
    func report<Content>(_ saved: ItemService<Content>.Saved, in account: Account) throws {
        try reportUnsentEdits(in: account)
        if let note = saved.note { console.say(note) }
    }

    func reportUnsentEdits(in account: Account) throws {
        let count = try services.syncIssues.unsentCount(in: account.id).readNow()
        if count > 0 {
            console.say("\(count.counting("change")) waiting to be sent to \(account.name). Run postern sync.")
        }
    }
}

/// What an option does to a field that may be empty.
enum FieldChange<Value: Sendable>: Sendable {
    /// The option was not given.
    case keep
    case set(Value?)

    /// The value that was given, if one was.
    var value: Value? {
        if case .set(let value) = self { value } else { nil }
    }

    func apply(to field: inout Value?) {
        if case .set(let value) = self { field = value }
    }
}
