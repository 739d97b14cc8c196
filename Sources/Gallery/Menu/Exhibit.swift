import PosternKit

/// One page of the gallery.
enum Exhibit: String, CaseIterable, Identifiable, TextPresentable, ColumnsPresentable {
    case bindings = "Bindings"
    case list = "List"
    case form = "Form"
    case editor = "Editor"
    case pager = "Pager"
    case settings = "Settings"
    case sidebar = "Sidebar"
    case notebook = "Notebook"
    case calendar = "Calendar"

    var id: Self { self }
    var text: String { rawValue }
    var columns: [Column] { [Column(summary, width: 48)] }

    private var summary: String {
        switch self {
        case .bindings: "One way, both ways, map, combine and a timer"
        case .list: "Rows, tabs, marks, a prompt, a picker, alerts"
        case .form: "Each kind of field, with rules"
        case .editor: "Many lines, and a question before discarding"
        case .pager: "Styled text to scroll, find in and copy"
        case .settings: "Themes, the mouse and Minion Mode"
        case .sidebar: "Two panes that share the focus; groups that fold"
        case .notebook: "Highlighting, finding, counting and completion"
        case .calendar: "A month from which to pick a day"
        }
    }
}
