import PosternKit

extension Action {
    static let search = Action("search", keys: ["/"], help: "Search as you type", hint: "search", context: "Pantry")
    static let mark = Action("mark", keys: [.space], help: "Mark or unmark", hint: "mark", context: "Pantry")
    static let eat = Action("eat", keys: ["d"], help: "Eat what is marked", hint: "eat", context: "Pantry")
    static let restock = Action("restock", keys: ["r"], help: "Restock", hint: "restock", context: "Pantry")
    static let sort = Action("sort", keys: ["s"], help: "Sort", hint: "sort", context: "Pantry")
    static let showAll = Action("all", keys: ["1"], help: "Show all fruit", context: "Pantry")
    static let showRipe = Action("ripe", keys: ["2"], help: "Show ripe fruit", context: "Pantry")
    static let copy = Action("copy", keys: ["y"], help: "Copy the text", hint: "copy")
    static let settings = Action("settings", keys: [","], help: "Open the settings", hint: "settings")

    /// What `config.json5` can rebind, beside the kit's own.
    static let gallery: [Action] = [.search, .mark, .eat, .restock, .sort, .showAll, .showRipe, .copy, .settings]
}
