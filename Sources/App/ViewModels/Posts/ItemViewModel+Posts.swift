import FoundationEssentials
import PosternEditing
import PosternModel
import PosternPresentation
import PosternStore

extension ItemViewModel<PostContent> {
    public func starPressed() {
        toggle("star", isOn: \.isStarred) { value, id, transaction in
            try transaction.items.change(PostContent.self, id) { $0.isStarred = value }
        }
    }

    public func toggleReadPressed() {
        toggle(
            "mark", isOn: { !$0.isUnread },
            set: { value, id, transaction in try transaction.items.change(PostContent.self, id) { $0.isUnread = !value }
            })
    }

    public func publishPressed() {
        withTargets { [self] targets in
            guard targets.ids.count > 1 || targets.first.status != .published else {
                return showStatus("\(targets.subject) is already published.")
            }
            run(isBrief: true) { [self] in
                let posts = try workspace.store.read { reader in
                    try targets.ids.compactMap {
                        try reader.items.item(PostContent.self, $0, in: workspace.reach)?.account
                    }
                }
                let servers = Set(posts).compactMap(workspace.account).filter { $0.syncs(.post) }
                let (site, isForReview) = (
                    servers.sites, !servers.contains { $0.capabilities.postStatuses.contains(.published) }
                )
                guard let keepsDate = await askToPublish(targets, on: site, isForReview: isForReview) else { return }
                try await apply("publish", to: targets, site: site) { post, transaction in
                    guard post.status != .published else { return }
                    try transaction.publish(
                        post, at: post.date.flatMap { keepsDate || $0 > transaction.now ? $0 : nil } ?? transaction.now)
                }
                let status = try workspace.store.read {
                    try $0.items.item(PostContent.self, targets.first.id, in: workspace.reach)
                }?.status
                let verb = status == .scheduled ? "Scheduled" : status == .pending ? "Sent for review:" : "Published"
                showStatus(undoable("\(verb) \(targets.subject)."))
            }
        }
    }

    public func makeTodoPressed() {
        withTargets { [self] targets in
            guard let account = workspace.state.accounts.preferred(for: .todo) else {
                throw StoreError.readOnly(account: workspace.state.accounts[0].name, kind: .todo)
            }
            run(isBrief: true) { [self] in
                try await apply("make a to-do of", to: targets) { post, transaction in
                    var todo = TodoContent()
                    (todo.title, todo.created) = (post.title.orUntitled, transaction.now)
                    todo.link(to: post)
                    try transaction.items.add(todo, to: account.id)
                }
                let added = "Added \(targets.ids.count.counting("to-do"))"
                let note = account.note(onLocalFields: [], of: .todo)
                showStatus(note.map { "\(added). \($0)" } ?? undoable("\(added) to \(account.name)."))
            }
        }
    }

    /// - Returns: Whether a date in the past is to be kept; nil if the person would rather not publish.
    private func askToPublish(_ targets: Targets, on site: String?, isForReview: Bool) async -> Bool? {
        guard let site else { return false }
        if isForReview {
            let message = "You may not publish on \(site). Send \(targets.subject) to an editor, who may?"
            let answer = await choose(
                title: "Send for review", message: message, buttons: [Alert.Button("Send"), .cancel])
            return answer.role == .cancel ? nil : false
        }
        let date = targets.ids.count == 1 ? targets.first.date : nil
        if let date, date > dates.now {
            return await confirm("Schedule", "\(targets.subject) for \(dates.full(date))", on: site) ? true : nil
        }
        let keeping = date.flatMap {
            dates.now.timeIntervalSince($0) > Double(Day.seconds) ? Alert.Button("Date it \(dates.full($0))") : nil
        }
        let answer = await choose(
            title: "Publish on \(site)", message: "Publish \(targets.subject)? Visitors to \(site) will see it.",
            buttons: [Alert.Button("Publish"), keeping, .cancel].compactMap { $0 })
        return answer.role == .cancel ? nil : answer == keeping
    }
}
