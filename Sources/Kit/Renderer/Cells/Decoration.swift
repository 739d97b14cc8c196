/// Cells of one style that have something which ncurses cannot draw: a link, or a line through them.
struct Decoration: Equatable {
    let row: Int
    let columns: Range<Int>
    let link: String?
}
