import PosternPresentation
import PosternServices

/// Offers, once, to log out of the demo account when the person has gone on to an account of their own.
@MainActor
public struct TourOffer {
    public typealias Needs = HasWorkspace & HasAccounts & HasSettings

    let needs: any Needs

    func presentIfDue(on host: ViewModel) {
        guard let demo = needs.workspace.state.loggedInAccounts.outgrownDemo, !needs.settings[.hasOfferedToEndTour]
        else { return }
        needs.settings[.hasOfferedToEndTour] = true
        let putAway = Alert.Button("Put it away")
        let message = """
            You have an account of your own now, and new items go there.

            Putting the tour away logs out of \(demo.name). That hides all that is in it, and deletes nothing.
            """
        let buttons = [putAway, Alert.Button("Keep it", role: .cancel)]
        let alert = Alert(title: "Put the tour away?", message: message, buttons: buttons) { [weak host] button in
            guard button == putAway else { return }
            host?.run(isBrief: true) { try await needs.accounts.logOut(demo) }
        }
        host.present(alert)
    }
}

extension Setting<Bool> {
    fileprivate static var hasOfferedToEndTour: Self { Setting("offered-to-end-tour", default: false) }
}
