import PosternBindings
import PosternModel
import PosternPresentation
import PosternServices
import PosternWording

/// Both versions of each hunk and field that two sides changed. Nothing is saved until every one is decided.
public final class ConflictViewModel: ViewModel, Routing {
    public typealias Needs = HasSyncIssues & HasDrafts & HasWorkspace & HasClock & HasNotices

    public enum Route: Equatable {
        /// The person wants to write a third version.
        case edit(ConflictEdit)
        case close
    }

    public let routes: Routes<Route> = Routes()
    /// A row's value is the position of its question.
    public let list: ListModel<Line<Int>> = ListModel()
    public let emptyText: String = "This is no longer in conflict."
    @Observed public private(set) var questionCount: Int = 0
    /// The two versions of the selected row, and what its answer makes of them.
    @Observed public private(set) var mine: [Paragraph] = []
    @Observed public private(set) var theirs: [Paragraph] = []
    @Observed public private(set) var result: [Paragraph] = []

    private let needs: any Needs
    private var layout: ConflictLayout?
    private var rows: [Line<Int>] = []
    /// By the id of their question, so that they outlast a change to another part of the item.
    private var answers: [String: ConflictReview.Answer] = [:]
    /// The third versions that have not been saved, by the id of their question.
    private var unsaved: [String: (values: ItemRecord, issue: SyncIssue)] = [:]

    public init(_ issue: SyncIssue, needs: any Needs) {
        self.needs = needs
        super.init(title: "Conflict in \(issue.label.quoted)")

        let dates = DateWording(clock: needs.clock)
        list.selectedRow.observe { [weak self] in self?.compare($0?.value) }.store(in: subscriptions)
        observe(needs.syncIssues.conflict(issue.id, in: [issue.account])) {
            $0.map { ConflictLayout($0, dates: dates) }
        } onChange: { [weak self] in
            self?.show($0)
        }.store(in: subscriptions)
    }

    public var hasSelection: Bool { selection != nil }
    public var canTakeBoth: Bool { selection?.canTakeBoth == true }
    public var canEdit: Bool { selection.flatMap { layout?.wording(of: $0) }?.canBeTyped == true }
    public var hasAnswers: Bool { questions.contains { answers[$0.id] != nil } }
    public var canSave: Bool { !questions.isEmpty && questions.allSatisfy { answers[$0.id] != nil } }

    public func minePressed() { decide(selection?.id, as: .take(.mine)) }

    public func theirsPressed() { decide(selection?.id, as: .take(.theirs)) }

    public func bothPressed() {
        if canTakeBoth { decide(selection?.id, as: .take(.both)) }
    }

    public func editPressed() { edit(startsOutside: false) }

    public func editOutsidePressed() { edit(startsOutside: true) }

    /// The person has written a third version.
    public func versionWritten(_ value: FieldValue, for edit: ConflictEdit) {
        if [.title, edit.review.detail.textField].contains(edit.field) {
            unsaved[edit.question] = (edit.review.values(writing: value, for: edit.question), edit.review.detail.issue)
        }
        guard questions.contains(where: { $0.id == edit.question }) else {
            return keepWriting(value, for: edit)
        }
        decide(edit.question, as: .edited(value))
    }

    public func savePressed() {
        guard canSave, let review = layout?.review else { return }
        let resolution = review.resolution(answers)
        run { [self] in try await save(review.detail.issue, as: resolution) }
    }

    public override func close() {
        for version in unsaved.values { needs.drafts.keepUnused(version.values, of: version.issue) }
        unsaved = [:]
        super.close()
    }

    private var questions: [ConflictReview.Question] { layout?.review.questions ?? [] }

    private var selection: ConflictReview.Question? { question(at: list.selection?.value) }

    private func question(at position: Int?) -> ConflictReview.Question? {
        position.flatMap { questions.dropFirst($0).first }
    }

    private func show(_ changed: ConflictLayout?) {
        if layout != nil, changed != nil { showStatus("The item has changed. Choices that still apply are kept.") }
        let selected = list.selection
        layout = changed
        questionCount = questions.count
        if changed != nil, unsaved.keys.contains(where: { id in !questions.contains { $0.id == id } }) {
            showStatus("A part that you rewrote has changed. Your version goes to the history when you leave.")
        }
        rows = questions.indices.map(row)
        list.show(rows)
        // A hunk that has changed is a new question, in about the same place.
        if let selected, list.selection?.id != selected.id, let next = undecided(from: selected.value) {
            list.select(next.id)
        }
        compare(list.selection?.value)
    }

    /// The first question without an answer, from this position on and then from the top.
    private func undecided(from position: Int) -> ConflictReview.Question? {
        (questions.dropFirst(position) + questions.prefix(position)).first { answers[$0.id] == nil }
    }

    private func compare(_ position: Int?) {
        let question = question(at: position)
        let sides = question.flatMap { layout?.sides(of: $0) }
        mine = sides?.mine ?? []
        theirs = sides?.theirs ?? []
        if let question, let answer = answers[question.id] {
            result = layout?.result(of: question, answer: answer) ?? []
        } else {
            result = [Paragraph("  Not decided yet.", .secondary)]
        }
    }

    private func row(at position: Int) -> Line<Int> {
        let question = questions[position]
        let answer = answers[question.id]
        let state =
            switch answer {
            case nil: "undecided"
            case .take(let side): side.rawValue
            case .edited: "edited"
            }
        let lines = layout?.lines(of: question, answer: answer ?? .take(.mine)) ?? []
        let start = lines.first { !$0.isEmpty }?.prefix(200) ?? "(nothing)"
        let place = layout?.place(of: question) ?? ""
        return Line(
            id: question.id, icon: answer == nil ? "?" : "✓", text: "\(place): \(start)",
            columns: [Column(state, width: 9, style: answer == nil ? .secondary : .accent, alignment: .trailing)],
            value: position)
    }

    private func decide(_ id: String?, as answer: ConflictReview.Answer) {
        guard let id, let position = questions.firstIndex(where: { $0.id == id }) else { return }
        answers[id] = answer
        rows[position] = row(at: position)
        list.show(rows)
        guard let next = undecided(from: position) else {
            compare(list.selection?.value)
            return savePressed()
        }
        list.select(next.id)
    }

    private func edit(startsOutside: Bool) {
        guard canEdit, let edit = selectedEdit(startsOutside: startsOutside) else { return }
        routes.send(.edit(edit))
    }

    private func selectedEdit(startsOutside: Bool) -> ConflictEdit? {
        guard let layout, let question = selection else { return nil }
        return ConflictEdit(question, answer: answers[question.id], in: layout, startsOutside: startsOutside)
    }

    /// The passage changed while it was being rewritten. What was typed is offered again rather than thrown away.
    private func keepWriting(_ value: FieldValue, for edit: ConflictEdit) {
        guard let layout, let question = selection, question.field.name == edit.field, answers[question.id] == nil
        else {
            let typed = String(fieldValue: value) ?? ""
            return present(Alert(title: "That part is no longer in conflict", message: "You wrote: \(typed)"))
        }
        answers[question.id] = .edited(value)
        rows = questions.indices.map(row)
        list.show(rows)
        compare(list.selection?.value)
        showStatus("\(layout.place(of: question)) changed while you wrote. Check your version against it.")
    }

    private func save(_ issue: SyncIssue, as resolution: Resolution) async throws {
        let account = try needs.workspace.state.requireAccount(issue.account)
        let siteNote = account.site.map { "They are saved here, and sent to \($0). " } ?? ""
        let answer = await choose(
            title: "Save these choices?",
            message: "\(siteNote)A title or text that you did not choose stays in the history. Other values do not.",
            buttons: [Alert.Button("Save"), .cancel])
        guard answer.role != .cancel else { return }
        let used = questions.map(\.id).filter { if case .edited = answers[$0] { true } else { false } }
        try await needs.syncIssues.resolve(issue, in: account, as: resolution)
        for id in used { unsaved[id] = nil }
        routes.send(.close)
        needs.notices.post(status: "Resolved.")
    }
}
