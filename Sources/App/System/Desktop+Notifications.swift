/// A message for the desktop to show.
public struct DesktopNotification: Hashable, Sendable {
    public let title: String
    public let body: String

    public init(title: String, body: String) {
        self.title = title
        self.body = body
    }
}

extension Desktop {
    /// `notify-send` is missing, or could not reach the desktop.
    public struct NotificationFailure: Error, CustomStringConvertible {
        public let description: String
    }

    /// Shows a notification with `notify-send`. Its texts are arguments, and no shell sees them.
    public func show(_ notification: DesktopNotification) async throws {
        // The desktop reads the body as markup, and notify-send reads its backslashes.
        let body = notification.body.replacing("&", with: "&amp;").replacing("<", with: "&lt;")
            .replacing(">", with: "&gt;").replacing("\\", with: "\\\\")
        var program = Subprocess(
            ["notify-send", "--app-name=Postern", "--", notification.title, body], environment: environment)
        guard program.isInstalled else {
            throw NotificationFailure(
                description: "For notifications on the desktop, install notify-send (libnotify-bin).")
        }
        program.timeout = .seconds(10)
        guard try await program.run().status == 0 else {
            throw NotificationFailure(
                description: "notify-send could not reach the desktop. Check DBUS_SESSION_BUS_ADDRESS.")
        }
    }
}
