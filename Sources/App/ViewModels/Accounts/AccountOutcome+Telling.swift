import PosternAccounts
import PosternPresentation

extension AccountOutcome {
    /// Raises an alert with what the person must be told, if there is anything.
    @MainActor
    public func tell(on viewModel: ViewModel, copy: @escaping @MainActor (String) -> Void) {
        switch self {
        case .mailed(let server):
            viewModel.present(Alert(title: "Check your mail", message: Self.mailNotice(from: server)))
        case .admitted(let admission):
            if let notice = admission.notice { viewModel.present(Alert(title: "Logged in", message: notice)) }
            if let code = admission.recoveryCode { Self.show(code, isCopied: false, on: viewModel, copy: copy) }
        }
    }

    /// The first button keeps the code on screen, so that an Enter meant for the form cannot lose it.
    @MainActor
    private static func show(
        _ code: String, isCopied: Bool, on viewModel: ViewModel, copy: @escaping @MainActor (String) -> Void
    ) {
        let message =
            "\(code)\(isCopied ? "   (copied)" : "")\n\nKeep it safe. It is shown only now, and is the only way to reset your password."
        let buttons = [Alert.Button("Copy"), Alert.Button("I have kept it")]
        viewModel.present(
            Alert(title: "Your recovery code", message: message, buttons: buttons) { [weak viewModel] button in
                guard button == buttons[0], let viewModel else { return }
                copy(code)
                show(code, isCopied: true, on: viewModel, copy: copy)
            })
    }
}
