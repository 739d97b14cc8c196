/// Words the alert that an invalid form raises.
struct FormAlertViewModel {
    let form: Form
    /// One sentence for each field that is wrong, in the form's order.
    let problems: [String]

    var alert: Alert {
        let lines = problems.map { problems.count > 1 ? "• \($0)" : $0 }
        let advice = form.advice.map { [$0, ""] } ?? []
        return Alert(title: form.failureTitle, message: (advice + lines).joined(separator: "\n"))
    }
}
