import PosternModel
import PosternPresentation
import PosternServices

/// What the forms for logging in, signing up and resetting a password have in common.
@MainActor
public struct AccountForm {
    public typealias Needs = HasAccounts & HasSyncScheduler & HasNotices & HasClipboard & HasTerminalLender & HasDesktop

    /// Where signing up or resetting a password leads.
    public enum Route: Equatable {
        case loggedIn(Account)
        /// The server has mailed a link with which to set the password.
        case mailSent
    }

    let needs: any Needs

    static func form(
        _ title: String, fields: [AccountField], submit: String, otherButtons: [String] = [], activity: Activity,
        focus: AccountField
    ) -> Form {
        Form(
            title: title, fields: fields, submitTitle: submit, otherButtons: otherButtons, activity: activity,
            failureTitle: "Could not \(submit.lowercased())", initialFocus: focus.key)
    }

    /// The request that a form's values describe.
    ///
    /// - Returns: Nil if the person, asked on `form` about plain http, would rather not go on.
    func request(from values: FormValues, user: AccountField, on form: ViewModel) async throws -> LoginRequest? {
        var request = LoginRequest(server: values.text(.server), user: values.text(user))
        request.kind = AccountKind(rawValue: values.text(.serverKind))
        request.loginURL = try values.optional(.loginURL).map { typed in
            typed.contains("://") ? typed : try ServerAddress(typed).description
        }
        request.headers = try Connection.Header.list(typed: values.text(.headers))
        request.caFile = values.optional(.caFile)
        request.applySecretChoices(from: values)

        guard let address = try request.addressNeedingConsent() else { return request }
        let answer = await form.choose(
            title: "This is not private",
            message: "\(address) is plain http. Anyone on the way can read your password and all that you sync.",
            buttons: [.cancel, Alert.Button("Use it anyway", role: .destructive)])
        request.allowsPlainHTTP = true
        return answer.role == .cancel ? nil : request
    }

    /// Logs in with what was typed or, if that is nothing, with what the request's password command prints.
    func logIn(_ request: LoginRequest, typedPassword: String) async throws -> LoginResult {
        var password = typedPassword
        if password.isEmpty, let command = request.passwordCommand {
            // The command may ask for a passphrase.
            password = try await needs.terminalLender.lendTerminal { try await needs.accounts.password(from: command) }
        }
        return try await needs.accounts.logIn(request, password: password)
    }

    /// Starts the account's first sync, and tells the person what they must know. Call it once the form has gone.
    func didLogIn(_ result: LoginResult) {
        needs.syncScheduler.didLogIn(to: result.account)
        if let notice = result.notice { show(notice, about: result.account) }
        if let code = result.recoveryCode { showRecoveryCode(code, isCopied: false) }
    }

    func finish(with outcome: AccountOutcome, through routes: Routes<Route>) {
        switch outcome {
        case .loggedIn(let result):
            routes.send(.loggedIn(result.account))
            didLogIn(result)
        case .mailed(let server):
            routes.send(.mailSent)
            needs.notices.post(Alert(title: "Check your mail", message: AccountOutcome.mailNotice(from: server)))
        }
    }

    /// The first button saves nothing, so that an Enter meant for the form cannot put a password on disk.
    private func show(_ notice: String, about account: Account) {
        let file = Alert.Button("Use a plain file")
        let buttons =
            [Alert.Button("OK", role: .cancel)] + (needs.accounts.isPasswordUnsaved(of: account) ? [file] : [])
        let alert = Alert(title: "Logged in", message: notice, buttons: buttons) { [needs] button in
            guard button == file else { return }
            do {
                guard let path = try needs.accounts.savePasswordInFile(of: account) else { return }
                needs.notices.post(status: "The password is in \(path), which only you can read.")
            } catch {
                needs.notices.post(Alert(title: "Could not keep the password", message: String(describing: error)))
            }
        }
        needs.notices.post(alert)
    }

    /// The first button keeps the code on screen, so that an Enter meant for the form cannot lose it.
    private func showRecoveryCode(_ code: String, isCopied: Bool) {
        let copy = Alert.Button("Copy")
        let advice = "Keep it safe. It is shown only now, and is the only way to reset your password."
        let alert = Alert(
            title: "Your recovery code", message: "\(code)\(isCopied ? "   (copied)" : "")\n\n\(advice)",
            buttons: [copy, Alert.Button("I have kept it")]
        ) { button in
            guard button == copy else { return }
            needs.clipboard.copy(code)
            needs.desktop.startCopying(code)
            showRecoveryCode(code, isCopied: true)
        }
        needs.notices.post(alert)
    }
}

extension LoginRequest {
    mutating func applySecretChoices(from values: FormValues) {
        stays = values.isOn(.stay)
        passwordCommand = values.optional(.passwordCommand)
        allowsInsecureStorage = values.isOn(.insecureStorage)
    }
}
