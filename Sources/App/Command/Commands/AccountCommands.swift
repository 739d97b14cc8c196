import PosternAccounts
import PosternModel

extension Option {
    fileprivate static let user: Option = Option("user", "U", "The user name or e-mail address")
    fileprivate static let email: Option = Option("email", "E", "The e-mail address")
    fileprivate static let server: Option = Option("server", "URL", "The server; without it, this computer")
    fileprivate static let guest: Option = Option("guest", "Read a server without logging in")
    fileprivate static let passwordInput: Option = Option("password-stdin", "Read the password from standard input")
    fileprivate static let allAccounts: Option = Option("all", "Log out of every account")
}

extension Command {
    static let register: Command = Command(
        name: "register", options: [.user, .email, .passwordInput, .server], summary: "Make an account and log in",
        example: "register --user sam --email sam@example.org"
    ) { call in
        let request = try call.loginRequest(user: call.arguments.require(.user))
        let email = try call.arguments.require(.email)
        let password = try call.password(isNew: true)
        try await call.report(call.dependencies.accounts.register(request, email: email, password: password))
    }

    static let login: Command = Command(
        name: "login", options: [.user, .passwordInput, .server, .guest], summary: "Log in",
        example: "login --server notes.example.org --user sam@example.org"
    ) { call in
        if call.arguments.has(.guest) {
            guard call.arguments.has(.server), !call.arguments.has(.user) else {
                throw UsageError("--guest needs --server URL, and takes no --user.")
            }
            return try await call.report(call.dependencies.accounts.enterAsGuest(call.loginRequest(user: "")))
        }
        let request = try call.loginRequest(user: call.arguments.require(.user))
        let password = try call.password(isNew: false)
        try await call.report(call.dependencies.accounts.logIn(request, password: password))
    }

    static let logout: Command = Command(
        name: "logout", options: [.allAccounts], summary: "Log out, which hides an account's items",
        example: "logout --account sam"
    ) { call in
        let accounts = try call.requireAccounts()
        guard accounts.count == 1 || call.arguments.has(.allAccounts) else {
            let names = accounts.map(\.name).joined(separator: ", ")
            throw UsageError("Several accounts are logged in: \(names). Give --account NAME or --all.")
        }
        for account in accounts {
            let waiting = try call.store.read { try $0.waitingCount(in: [account.id]) }
            try await call.dependencies.accounts.logOut(account)
            call.console.say("Logged out of \(account.name).")
            if waiting > 0 { call.console.say("Kept \(waiting.counting("unsent edit")) for when you log in again.") }
        }
    }
}

extension Invocation {
    fileprivate func loginRequest(user: String) throws -> LoginRequest {
        LoginRequest(server: arguments[.server] ?? "", user: user)
    }

    fileprivate func password(isNew: Bool) throws -> String {
        if arguments.has(.passwordInput) { return try Prompt.lineFromInput() }
        let prompt = Prompt(console: console)
        let password = try prompt.secret(isNew ? "New password" : "Password")
        guard try !isNew || prompt.secret("The same again") == password else {
            throw Failure("The two passwords differ. Nothing was changed.")
        }
        return password
    }

    fileprivate func report(_ admission: Admission) throws {
        let account = admission.account
        console.say(
            "Logged in as \(account.name)." + (account.kind == .local ? "" : " Run postern sync to fetch its items."))
        if let notice = admission.notice { console.say(notice) }
        guard let code = admission.recoveryCode else { return }
        console.say("Keep this recovery code. It is shown once, and is the only way to reset the password:")
        try console.print(code)
    }
}
