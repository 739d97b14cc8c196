import PosternRenderer

/// A place where a text control's cursor can be, with what is drawn there.
struct EditingCell {
    let offset: Int
    let text: String
}

extension [EditingCell] {
    func column(of offset: Int) -> Int { prefix { $0.offset < offset }.reduce(0) { $0 + $1.text.cellWidth } }

    /// The place that is drawn at `column`, or nil beyond the text.
    func offset(atColumn column: Int) -> Int? {
        var edge = 0
        return first { cell in
            edge += cell.text.cellWidth
            return edge > column
        }?.offset
    }
}

extension Character {
    /// What a text control draws. Every character takes room there, so that the cursor can be seen to pass it.
    var editingForm: String { self == "\t" ? "    " : cellWidth == 0 ? "·" : String(self) }
}
