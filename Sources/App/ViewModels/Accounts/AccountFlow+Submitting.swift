import PosternAccounts
import PosternModel
import PosternPresentation

extension AccountFlow {
    public typealias Needs = HasAccounts & HasWorkspace

    /// - Parameter earlier: What was typed into the form before this one. All but its password carries over.
    @MainActor
    public func makeViewModel(after earlier: FormValues? = nil, needs: any Needs) -> FormViewModel {
        var values = earlier?.all ?? [AccountField.stay.key: true]
        values[AccountField.password.key] = nil
        if let user = earlier?.text(.user), user.contains("@") { values[AccountField.email.key] = .text(user) }
        if case .again(let account) = self {
            let request = needs.accounts.request(for: account)
            values[AccountField.passwordCommand.key] = request.passwordCommand.map(FormValue.text)
            values[AccountField.insecureStorage.key] = .flag(request.allowsInsecureStorage)
        }
        let viewModel = FormViewModel(form: form, values: FormValues(values))
        viewModel.title = "Postern"
        viewModel.note = note(offersDemo: needs.workspace.state.offersDemo)
        viewModel.onFailure = { [weak viewModel] _ in
            viewModel?.clear(AccountField.password.key)
            viewModel?.focus(AccountField.password.key)
        }
        return viewModel
    }

    /// Does what the form is for.
    ///
    /// - Parameter runCommand: Gets the password from a command, which may need the terminal.
    /// - Returns: Nil if the person, asked about plain http, would rather not.
    @MainActor
    public func submit(
        _ values: FormValues, from form: ViewModel, to accounts: AccountService,
        runCommand: @MainActor (String) async throws -> String
    ) async throws -> AccountOutcome? {
        var request = try request(from: values)
        let addresses = try ([request.server] + [request.loginURL].compactMap { $0 }).filter { !$0.trimmed.isEmpty }
            .map(ServerAddress.init)
        if !request.allowsPlainHTTP, let open = addresses.first(where: \.needsPlainHTTPConsent) {
            let message = "\(open) is plain http. Anyone on the way can read your password and all that you sync."
            let answer = await form.choose(
                title: "This is not private", message: message,
                buttons: [.cancel, Alert.Button("Use it anyway", role: .destructive)])
            guard answer.role != .cancel else { return nil }
            request.allowsPlainHTTP = true
        }
        return try await send(request, values, to: accounts, runCommand: runCommand)
    }

    @MainActor
    private func send(
        _ request: LoginRequest, _ values: FormValues, to accounts: AccountService,
        runCommand: @MainActor (String) async throws -> String
    ) async throws -> AccountOutcome {
        switch self {
        case .signUp:
            return try await accounts.register(request, email: values.text(.email)) { values.text(.newPassword) }
        case .forgotPassword:
            return try await accounts.resetPassword(
                request, code: values.text(.code), password: values.text(.newPassword))
        case .logIn, .again:
            if values[.guest] { return .admitted(try await accounts.enterAsGuest(request)) }
            var password = values.text(.password)
            if password.isEmpty, let command = request.passwordCommand { password = try await runCommand(command) }
            return .admitted(try await accounts.logIn(request, password: password))
        }
    }

    private func request(from values: FormValues) throws -> LoginRequest {
        func optional(_ field: AccountField) -> String? {
            values.text(field).trimmed.isEmpty ? nil : values.text(field).trimmed
        }
        var request: LoginRequest
        if case .again(let account) = self {
            request = LoginRequest(account: account)
        } else {
            request = LoginRequest(
                server: values.text(.server), user: values.text(self == .forgotPassword ? .email : .user))
            request.kind = AccountKind(rawValue: values.text(.serverKind))
            request.loginURL = try optional(.loginURL).map {
                $0.contains("://") ? $0 : try ServerAddress($0).description
            }
            request.headers = try Connection.Header.list(typed: values.text(.headers))
            request.caFile = optional(.caFile)
        }
        request.stays = values[.stay]
        request.passwordCommand = optional(.passwordCommand)
        request.allowsInsecureStorage = values[.insecureStorage]
        return request
    }
}
