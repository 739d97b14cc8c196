import PosternModel
import PosternPresentation
import PosternServices

/// What to say and offer when Server is empty and User names no account on this computer.
struct UnknownUser {
    static let signUp: Alert.Button = Alert.Button("Sign up")
    static let useAsServer: Alert.Button = Alert.Button("Use as server")
    private static let tryAgain: Alert.Button = Alert.Button("Try again", role: .cancel)

    let name: String

    init(typed: String) {
        name = typed.trimmed
    }

    var message: String {
        let advice =
            mayBeServer
            ? "It looks like the address of a server, which belongs in Server."
            : "Sign up to make it, or fill in Server if your account is on one."
        return "Wrong user or password: this computer has no account \(name.quoted).\n\n\(advice)"
    }

    /// Sign up is always among them, since `sam.ito` can be a name as well as a host.
    var buttons: [Alert.Button] { (mayBeServer ? [Self.useAsServer] : []) + [Self.signUp, Self.tryAgain] }

    private var mayBeServer: Bool {
        guard let address = try? ServerAddress(name) else { return false }
        return address.isLoopback || name.contains { ".:/".contains($0) }
    }
}
