import PosternJSON
import PosternModel
import PosternServices
import PosternWording

extension Option {
    fileprivate static let trashKind: Option = Option(
        "kind", "KIND", "Only items of this kind", choices: ItemKind.allCases.map(\.rawValue))
    fileprivate static let reason: Option = Option(
        "reason", "REASON", "Only items removed for this reason", choices: TrashReason.allCases.map(\.rawValue))
    fileprivate static let everything: Option = Option("all", "Restore all that is in the trash")
    fileprivate static let sure: Option = Option("yes", "Empty it without asking")
}

extension Command {
    static let trash: Command = Command(
        name: "trash", options: [.trashKind, .reason, .json],
        summary: "List what has left your lists, the latest first",
        example: "trash --reason sync"
    ) { call in
        let dates = try call.dates
        let names = Dictionary(uniqueKeysWithValues: try call.requireAccounts().map { ($0.id, $0.name) })
        try await call.services.trash.purgeExpired()
        try call.printList(
            line: { entry in
                let details: [String?] = [
                    entry.isTick ? "one tick" : nil, entry.reason.summary, dates.full(entry.removed),
                    names.count > 1 ? names[entry.account] : nil,
                ]
                return
                    "\(entry.id.item)\t\(entry.id.kind.rawValue)\t\(entry.label.replacing("\t", with: " "))\(details.parenthesised)"
            },
            json: { entry in
                [
                    "id": JSONValue(entry.id.item.rawValue), "kind": .string(entry.id.kind.rawValue),
                    "title": .string(entry.label),
                    "reason": .string(entry.reason.rawValue), "removed": .string(entry.removed.iso),
                    "keptUntil": .string(entry.keptUntil.iso), "uuid": .string(entry.uuid),
                    "account": JSONValue(names[entry.account]),
                ]
            }, forEach: call.chosenTrash().forEach)
    }

    static let restoreTrash: Command = Command(
        name: "trash restore", arguments: ["[ID...]"], options: [.trashKind, .reason, .everything],
        summary: "Restore items of any kind, or all that a sync removed", example: "trash restore --reason sync"
    ) { call in
        let arguments = call.arguments
        if !arguments.positionals.isEmpty {
            guard let kind: ItemKind = arguments.choice(.trashKind) else {
                throw UsageError("Each kind has its own ids, so ids need --kind.")
            }
            return try await call.restoreNamedItems(of: kind)
        }
        guard arguments.has(.reason) || arguments.has(.everything) else {
            throw UsageError("trash restore needs ids with --kind, or --reason, or --all.")
        }
        try await call.restore(call.chosenTrash())
    }

    static let emptyTrash: Command = Command(
        name: "trash empty", options: [.trashKind, .reason, .sure], summary: "Remove what is in the trash for good",
        example: "trash empty --yes"
    ) { call in
        let entries = try call.chosenTrash()
        if !entries.isEmpty, !call.arguments.has(.sure) {
            let effect = "This removes \(entries.count.counting("item")) for good, earlier versions too."
            guard Prompt.isPossible else { throw Failure("\(effect) Add --yes to agree. Nothing was removed.") }
            guard Prompt(console: call.console).confirm("\(effect) Go on?") else {
                throw Failure("Nothing was removed.")
            }
        }
        let purge = try await call.services.trash.purge(Set(entries.map(\.id)), in: call.requireAccounts().map(\.id))
        call.console.say(purge.remark)
    }
}

extension Invocation {
    /// Restores the items that the arguments name: all of them, or none if one is not in the trash.
    func restoreNamedItems(of kind: ItemKind) async throws {
        let accounts = try requireAccounts().map(\.id)
        let entries = try arguments.positionals.map { text in
            guard let entry = try services.trash.entry(ItemReference(text), of: kind, in: accounts).readNow() else {
                throw Failure(
                    "There is no \(kind.noun) \(text) in the trash, so nothing was restored. See postern trash.")
            }
            return entry
        }
        try await restore(entries)
    }

    /// What is in the trash, as far as `--kind` and `--reason` allow.
    fileprivate func chosenTrash() throws -> [TrashEntry] {
        let kind: ItemKind? = arguments.choice(.trashKind)
        let reason: TrashReason? = arguments.choice(.reason)
        return try services.trash.entries(of: kind.map { [$0] } ?? ItemKind.allCases, in: requireAccounts().map(\.id))
            .readNow().filter { reason == nil || $0.reason == reason }
    }

    fileprivate func restore(_ entries: [TrashEntry]) async throws {
        guard
            let restoration = try services.trash.restoration(of: Set(entries.map(\.id)), in: requireAccounts())
                .readNow()
        else { return console.say("Nothing in the trash matches.") }
        try await services.trash.restore(restoration)
        console.say(restoration.remark)
        if let site = restoration.site { console.say("\(site) has no drafts, so its visitors will see what is sent.") }
        for account in restoration.accounts { try reportUnsentEdits(in: account) }
    }
}
