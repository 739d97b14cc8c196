extension Desktop {
    /// Runs a media player on a web address, and waits for it. The caller must have given up the terminal.
    ///
    /// - Parameter player: A shell command from the person's own config. The address is passed beside it, never inside.
    public func play(_ address: String, with player: String) async throws {
        guard ["http://", "https://"].contains(where: address.lowercased().hasPrefix) else { throw Failure.unsafeLink }
        let command = ["/bin/sh", "-c", "exec \(player) \"$@\"", player, address]
        let status = try await Subprocess(command, access: .terminal, environment: environment).run().status
        // Ctrl-C is how a player is stopped, and each has its own status for that.
        guard status != 126, status != 127 else { throw PlayerMissing(player: player) }
    }

    private struct PlayerMissing: Error, CustomStringConvertible {
        let player: String

        var description: String { "\(player) could not be started. Install it, or name another player in the config." }
    }
}
