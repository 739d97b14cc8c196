import FoundationEssentials
import PosternPresentation
import PosternServices

extension ViewModel {
    /// Lends the terminal to the person's own editor, and returns what they saved there.
    ///
    /// An editor that comes back at once with nothing saved has most likely opened a window, so the person is asked to
    /// say when they have finished.
    func editOutside(_ text: OutsideText, keeper: DraftKeeper, needs: any HasTerminalLender & HasClock) async throws
        -> String
    {
        try await keeper.editOutside(text) { runEditor in
            let start = needs.clock.now
            let hasSaved = try await needs.terminalLender.lendTerminal(to: runEditor)
            guard !hasSaved, needs.clock.now.timeIntervalSince(start) < 1 else { return }
            _ = await choose(
                title: "Your editor came back at once",
                message: "If it has opened a window, write and save there, and then choose Done. "
                    + "To be spared this, put the option that makes it wait in VISUAL, as in \"code --wait\".",
                buttons: [Alert.Button("Done")])
            try Task.checkCancellation()
        }
    }
}
