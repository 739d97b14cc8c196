import PosternBindings
import PosternModel
import PosternPresentation
import PosternServices
import PosternWording

/// Both versions of each field that two sides changed. Nothing is saved until every field is decided.
public final class ConflictViewModel: ViewModel, Routing {
    public typealias Needs = HasSyncIssues & HasWorkspace & HasClock & HasNotices

    public enum Route: Equatable {
        /// The person wants to write a third version of a field.
        case edit(ConflictEdit)
        case close
    }

    public let routes: Routes<Route> = Routes()
    public let list: ListModel<Line<Conflict.Field>> = ListModel()
    /// The two versions of the selected field.
    @Observed public private(set) var mine: [Paragraph] = []
    @Observed public private(set) var theirs: [Paragraph] = []

    private let issue: SyncIssue
    private let fields: [Conflict.Field]
    private let needs: any Needs
    private var decisions: [FieldName: FieldValue] = [:]

    public init(_ issue: SyncIssue, needs: any Needs) {
        self.issue = issue
        self.needs = needs
        fields = if case .conflict(.fields(let fields)) = issue.state { fields } else { [] }
        super.init(title: "Conflict in \(issue.label.quoted)")

        list.show(fields.map(line))
        list.selectedRow.map { $0?.value }.observe { [weak self] in self?.compare($0) }.store(in: subscriptions)
    }

    public var fieldCount: Int { fields.count }
    public var canEdit: Bool { selection.flatMap(wording)?.canBeTyped == true }

    public func minePressed() {
        if let selection { decide(selection.name, as: selection.mine) }
    }

    public func theirsPressed() {
        if let selection { decide(selection.name, as: selection.theirs) }
    }

    public func editPressed() {
        guard let field = selection, let wording = wording(of: field) else { return }
        let isLong = wording.kind == .multiline
        let start = isLong ? comparison(of: field).merged : wording.text(of: field.mine)
        let edit = ConflictEdit(
            title: title, kind: issue.kind, field: field.name, text: decisions[field.name].map(wording.text) ?? start,
            theirText: isLong ? nil : wording.text(of: field.theirs))
        routes.send(.edit(edit))
    }

    /// The person has written a third version.
    public func fieldEdited(_ name: FieldName, to value: FieldValue) { decide(name, as: value) }

    private var selection: Conflict.Field? { list.selection?.value }

    private func wording(of field: Conflict.Field) -> FieldWording? {
        FieldWording(field.name, of: issue.kind.contentType, dates: DateWording(clock: needs.clock))
    }

    private func comparison(of field: Conflict.Field) -> Comparison {
        let wording = wording(of: field)
        return Comparison(mine: wording?.text(of: field.mine) ?? "", theirs: wording?.text(of: field.theirs) ?? "")
    }

    private func compare(_ field: Conflict.Field?) {
        guard let field else { return }
        let comparison = comparison(of: field)
        mine = comparison.paragraphs(of: .mine)
        theirs = comparison.paragraphs(of: .theirs)
    }

    private func line(for field: Conflict.Field) -> Line<Conflict.Field> {
        let decision = decisions[field.name]
        let state =
            switch decision {
            case nil: "undecided"
            case field.mine: "mine"
            case field.theirs: "theirs"
            default: "edited"
            }
        let column = Column(state, width: 9, style: decision == nil ? .secondary : .accent, alignment: .trailing)
        return Line(
            id: field.name.rawValue, icon: decision == nil ? "?" : "✓",
            text: wording(of: field)?.label ?? field.name.rawValue, columns: [column], value: field)
    }

    private func decide(_ name: FieldName, as value: FieldValue) {
        decisions[name] = value
        list.show(fields.map(line))
        if let next = fields.first(where: { decisions[$0.name] == nil }) {
            list.select(next.name.rawValue)
        } else {
            run { [self] in try await save() }
        }
    }

    private func save() async throws {
        let account = try needs.workspace.state.requireAccount(issue.account)
        let reach = account.site.map { ", here and on \($0)." } ?? "."
        let answer = await choose(
            title: "Save these choices?", message: "The versions that you did not choose are dropped\(reach)",
            buttons: [Alert.Button("Save"), .cancel])
        guard answer.role != .cancel else { return }
        try await needs.syncIssues.resolve(issue, in: account, as: .values(decisions))
        routes.send(.close)
        needs.notices.post(status: "Resolved.")
    }
}
