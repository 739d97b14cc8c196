/// The fields, buttons and wording of a form.
public struct Form {
    /// The panel's title, and at first the screen's.
    public var title: String
    /// Top to bottom, except that advanced fields come last.
    public var fields: [any FormField]
    /// The first button, which submits.
    public var submitTitle: String
    /// Further buttons, reported by title through ``FormViewModel/onButtonPressed``.
    public var otherButtons: [String]
    /// Shown while the form is being submitted.
    public var activity: Activity
    /// The title of the alert that a failed or invalid submission raises.
    public var failureTitle: String
    /// A sentence before the problems that an invalid submission lists.
    public var advice: String?
    /// The key of the field that has the focus at first, or nil for the first field.
    public var initialFocus: String?
    /// Whether "Advanced" starts open when there is text in it.
    public var opensAdvanced: Bool

    public init(
        title: String, fields: [any FormField], submitTitle: String, otherButtons: [String] = [],
        activity: Activity = "Working", failureTitle: String = ViewModel.defaultFailureTitle,
        advice: String? = nil,
        initialFocus: String? = nil, opensAdvanced: Bool = true
    ) {
        self.title = title
        self.fields = fields
        self.submitTitle = submitTitle
        self.otherButtons = otherButtons
        self.activity = activity
        self.failureTitle = failureTitle
        self.advice = advice
        self.initialFocus = initialFocus
        self.opensAdvanced = opensAdvanced
    }
}
