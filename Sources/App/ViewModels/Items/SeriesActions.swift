import PosternModel
import PosternPresentation
import PosternServices
import PosternWording

/// Skipping the dates of repeating to-dos, and saying what a tick did to them.
@MainActor
public final class SeriesActions {
    public typealias Needs = HasTodos & HasClock & HasKeyMap

    private let common: ItemActions<TodoContent>
    private let needs: any Needs

    init(common: ItemActions<TodoContent>, needs: any Needs) {
        self.common = common
        self.needs = needs
    }

    public func skipPressed() {
        common.withWritableSelection { [self] selection, host in
            common.change("Skipping", selection) { [self] progress in
                let outcome = try await needs.todos.skip(selection, progress: progress)
                guard !outcome.entries.isEmpty else {
                    return host.showStatus("Only an open to-do that repeats can be skipped.")
                }
                report(outcome, of: selection, as: "Skipped.")
            }
        }
    }

    public func catchUpPressed() {
        common.withWritableSelection { [self] selection, host in
            common.change("Catching up", selection) { [self] progress in
                let outcome = try await needs.todos.catchUp(selection, progress: progress)
                guard !outcome.entries.isEmpty else {
                    return host.showStatus("Only a repeating to-do whose date is past can catch up.")
                }
                report(outcome, of: selection, as: "Caught up.")
            }
        }
    }

    /// - Parameter prefix: Comes first, if the to-dos have moved on.
    func report(_ outcome: TickOutcome, of selection: Selection<TodoContent>, as prefix: String = "Done.") {
        let wording = TickWording(
            dates: DateWording(clock: needs.clock), catchingUp: "Press \(needs.keyMap.name(of: .catchUp)) to catch up.")
        let hasMoved = outcome.entries.contains { if case .moved = $0.result { true } else { false } }
        let parts = [hasMoved ? prefix : nil, wording.summary(of: outcome, count: selection.count)].compactMap(\.self)
        if !parts.isEmpty { common.host?.showStatus(parts.joined(separator: " ")) }
    }
}
