import PosternModel
import PosternServices

extension Option {
    fileprivate static let user: Option = Option("user", "U", "The user name or e-mail address")
    fileprivate static let email: Option = Option("email", "E", "The e-mail address; a local account needs none")
    fileprivate static let code: Option = Option("code", "CODE", "The recovery code of a local account")
    fileprivate static let server: Option = Option("server", "URL", "The server; without it, this computer")
    fileprivate static let guest: Option = Option("guest", "Read a server without logging in")
    static let passwordInput: Option = Option("password-stdin", "Read the password from standard input")
    static let passwordCommand: Option = Option(
        "password-command", "CMD", "Take the password from the first line that CMD prints")
    fileprivate static let kind: Option = Option(
        "kind", "KIND", "What the server is; without it, Postern finds out",
        choices: AccountKind.servers.map(\.rawValue))
    fileprivate static let loginURL: Option = Option("login-url", "URL", "Where a REST server logs people in")
    fileprivate static let header: Option = Option("header", "'Name: value'", "Send this header too; may be repeated")
    fileprivate static let caFile: Option = Option("ca-file", "FILE", "Trust the certificates in FILE")
    fileprivate static let allowHTTP: Option = Option("allow-http", "Allow plain http beyond this computer")
    static let insecureStorage: Option = Option(
        "insecure-storage", "With no keyring, keep the password in a file")

    fileprivate static let connection: [Option] = [.server, .kind, .loginURL, .header, .caFile, .allowHTTP]
}

extension Command {
    static let register: Command = Command(
        name: "register", options: [.user, .email, .passwordInput, .passwordCommand] + Option.connection,
        summary: "Make an account and log in",
        example: "register --user sam --email sam@example.org"
    ) { call in
        let request = try call.loginRequest(user: call.arguments.require(.user))
        let email = request.isLocal ? call.arguments[.email] ?? "" : try call.arguments.require(.email)
        try await call.report(
            call.services.accounts.register(request, email: email) { @MainActor in
                try await call.password(isNew: true)
            })
    }

    static let login: Command = Command(
        name: "login",
        options: [.user, .passwordInput, .passwordCommand, .guest] + Option.connection + [.insecureStorage],
        summary: "Log in",
        example: "login --server blog.example --user sam"
    ) { call in
        if call.arguments.has(.guest) {
            guard call.arguments.has(.server), !call.arguments.has(.user) else {
                throw UsageError("--guest needs --server URL, and takes no --user.")
            }
            return try await call.report(
                .loggedIn(call.services.accounts.enterAsGuest(call.loginRequest(user: ""))))
        }
        let request = try call.requestAgain() ?? call.loginRequest(user: call.arguments.require(.user))
        if !call.arguments.has(.user), try call.namedAccount()?.isGuest == true {
            return try await call.report(.loggedIn(call.services.accounts.enterAsGuest(request)))
        }
        let password = try await call.password(isNew: false)
        try await call.report(.loggedIn(call.services.accounts.logIn(request, password: password)))
    }

    static let reset: Command = Command(
        name: "reset", options: [.user, .code, .passwordInput] + Option.connection,
        summary: "Set a password that you have forgotten",
        example: "reset --user sam --code 7KQ2M-X41BD-9ZC0T-HH3WE"
    ) { call in
        let request = try call.loginRequest(user: call.arguments.require(.user))
        let code = request.isLocal ? try call.arguments.require(.code) : ""
        let password = request.isLocal ? try await call.password(isNew: true) : ""
        try await call.report(call.services.accounts.resetPassword(request, code: code, password: password))
    }
}

extension Invocation {
    fileprivate func loginRequest(user: String) throws -> LoginRequest {
        try applyingOptions(to: LoginRequest(server: arguments[.server] ?? "", user: user))
    }

    /// `login --account NAME` needs neither the server nor the user again, nor how the password is to be kept.
    fileprivate func requestAgain() throws -> LoginRequest? {
        guard !arguments.has(.user), let account = try namedAccount() else { return nil }
        return try applyingOptions(to: services.accounts.request(for: account))
    }

    private func applyingOptions(to request: LoginRequest) throws -> LoginRequest {
        var request = request
        request.kind = arguments.choice(.kind) ?? request.kind
        request.loginURL = arguments[.loginURL] ?? request.loginURL
        request.caFile = arguments[.caFile] ?? request.caFile
        request.allowsPlainHTTP = request.allowsPlainHTTP || arguments.has(.allowHTTP)
        if arguments.has(.passwordCommand) || arguments.has(.insecureStorage) {
            request.passwordCommand = arguments[.passwordCommand]
            request.allowsInsecureStorage = arguments.has(.insecureStorage)
        }
        if arguments.has(.header) {
            request.headers = try asUsage { try arguments.all(.header).map(Connection.Header.init(typed:)) }
        }
        return request
    }

    func password(isNew: Bool) async throws -> String {
        if let command = arguments[.passwordCommand] {
            guard !arguments.has(.passwordInput) else {
                throw UsageError("Give --password-stdin or --password-command, not both.")
            }
            return try await services.accounts.password(from: command)
        }
        if arguments.has(.passwordInput) { return try Prompt.lineFromInput() }
        let prompt = Prompt(console: console)
        let password = try prompt.secret(isNew ? "New password" : "Password")
        guard try !isNew || prompt.secret("The same again") == password else {
            throw Failure("The two passwords differ. Nothing was changed.")
        }
        return password
    }

    fileprivate func report(_ outcome: AccountOutcome) throws {
        switch outcome {
        case .mailed(let server): console.say(AccountOutcome.mailNotice(from: server))
        case .loggedIn(let login):
            let account = login.account
            console.say(
                "Logged in as \(account.name)."
                    + (account.hasServer ? " Run postern sync to fetch its items." : ""))
            if let notice = login.notice { console.say(notice) }
            guard let code = login.recoveryCode else { return }
            console.say("Keep this recovery code. It is shown once, and is the only way to reset the password:")
            try console.print(code)
        }
    }
}
