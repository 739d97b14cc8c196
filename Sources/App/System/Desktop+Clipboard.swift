extension Desktop {
    /// What a pipe is sure to hold. A longer text would be cut short.
    private static let copyLimit: Int = 1 << 16

    /// Gives `text` to the desktop's clipboard and to tmux, where they are there. It goes through standard input.
    ///
    /// - Returns: Whether any of them took it.
    public func copy(_ text: String) async -> Bool {
        guard text.utf8.count <= Self.copyLimit else { return false }
        var desktop: [[String]] = []
        if variable("WAYLAND_DISPLAY") != nil { desktop.append(["wl-copy"]) }
        if variable("DISPLAY") != nil { desktop.append(["xclip", "-selection", "clipboard"]) }
        // Before 3.2, tmux has no -w, with which it also sets the clipboard of the terminal around it.
        let tmux = variable("TMUX") == nil ? [] : [["tmux", "load-buffer", "-w", "-"], ["tmux", "load-buffer", "-"]]

        let isOnDesktop = await give(text, toFirstOf: desktop)
        let isInTmux = await give(text, toFirstOf: tmux)
        return isOnDesktop || isInTmux
    }

    /// A program that is missing or fails only passes the turn to the next.
    private func give(_ text: String, toFirstOf commands: [[String]]) async -> Bool {
        for command in commands {
            var program = Subprocess(command, environment: environment)
            program.input = text
            program.timeout = .seconds(3)
            if (try? await program.run())?.status == 0 { return true }
        }
        return false
    }
}
