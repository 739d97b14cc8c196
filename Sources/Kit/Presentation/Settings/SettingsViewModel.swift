import PosternBindings

/// A row of the settings screen as it was at one moment.
package struct SettingsLine: Identifiable, Equatable {
    package let id: Int
    package let content: any TextPresentable
    fileprivate let revision: Int

    package static func == (lhs: SettingsLine, rhs: SettingsLine) -> Bool {
        (lhs.id, lhs.revision) == (rhs.id, rhs.revision)
    }
}

/// The state and logic of the settings screen, for whichever rows an app has.
public final class SettingsViewModel: ViewModel {
    package let list: ListModel<SettingsLine> = ListModel()
    private let settings: Settings
    private var rows: [SettingsRow]
    private var revision = 0

    public init(rows: [SettingsRow], needs: some HasSettings) {
        self.rows = rows
        settings = needs.settings
        super.init(title: "Settings")
        settings.observeAll { [weak self] in self?.reload() }.store(in: subscriptions)
    }

    /// Moves the cursor among the rows.
    public func move(_ movement: Movement) { list.move(movement) }

    /// Turns the switch under the cursor, steps its choice, or follows its link.
    public func changePressed() {
        if let line = list.selection, rows.indices.contains(line.id) { rows[line.id].choose(settings) }
    }

    /// Also drops the rows, whose closures often capture a coordinator.
    public override func close() {
        super.close()
        rows = []
    }

    private func reload() {
        revision += 1
        let lines = rows.enumerated().map { SettingsLine(id: $0, content: $1.content(settings), revision: revision) }
        list.replaceSource(ArraySource(lines), keepingSelection: true)
    }
}
