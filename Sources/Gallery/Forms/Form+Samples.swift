import PosternKit

extension Form {
    /// Every kind of field that fits in a panel.
    static var order: Form {
        Form(
            title: "Order fruit",
            fields: [
                Field("name", label: "Name", rules: [.required, .maximumLength(40)]),
                Field("email", label: "E-mail", kind: .email, rules: [.required]),
                Field("fruit", label: "Fruit", kind: .choice(["Banana", "Apple", "Cherry"])),
                Field("crates", label: "Crates", kind: .number),
                Field("day", label: "Deliver on", placeholder: "2027-03-01", kind: .date),
                Field("gift", label: "Wrap it as a gift", kind: .switch),
                Field("site", label: "Web site", rules: [.url], isAdvanced: true),
                Field(
                    "voucher", label: "Voucher", rules: [.pattern("[A-Z]{4}", message: "A voucher is four capitals.")],
                    isAdvanced: true),
                Field("pin", label: "Gate code", kind: .secret, rules: [.minimumLength(4)], isAdvanced: true),
                Field("again", label: "Code again", kind: .secret, rules: [.matches("pin")], isAdvanced: true),
            ],
            submitTitle: "Order", failureTitle: "The order is not ready", advice: "Mend these and order again.")
    }

    /// A field of many lines makes a form fill the screen.
    static var letter: Form {
        let polite = FieldRule.check { $0.lowercased().contains("please") ? nil : "Say please." }
        return Form(
            title: "Write to the grocer",
            fields: [
                Field("subject", label: "Subject", rules: [.required]),
                Field("body", label: "Letter", placeholder: "Dear grocer,", kind: .multiline, rules: [polite]),
            ],
            submitTitle: "Send")
    }
}
