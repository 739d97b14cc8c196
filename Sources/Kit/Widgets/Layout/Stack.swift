/// Lays views out in a row or a column.
public struct Stack: View {
    public enum Axis: Sendable {
        case horizontal, vertical
    }

    /// A view and how much of the axis it takes.
    public enum Item {
        /// So many cells. When there is too little room, earlier items are served first.
        case fixed(Int, any View)
        /// A share, by weight, of what the fixed items leave.
        case flexible(any View, weight: Int = 1)
    }

    private let axis: Axis
    private let spacing: Int
    private let items: [Item]

    public init(_ axis: Axis, spacing: Int = 0, _ items: [Item]) {
        self.axis = axis
        self.spacing = spacing
        self.items = items
    }

    public func draw(on surface: Surface) {
        var spare = (axis == .horizontal ? surface.width : surface.height) - spacing * (items.count - 1)
        var weights = 0
        for item in items {
            switch item {
            case .fixed(let length, _): spare -= length
            case .flexible(_, let weight): weights += weight
            }
        }
        var position = 0
        func place(_ view: any View, length: Int) {
            let rest = axis == .horizontal ? surface.region(x: position) : surface.region(y: position)
            let part =
                axis == .horizontal
                ? rest.region(width: min(length, rest.width)) : rest.region(height: min(length, rest.height))
            view.draw(on: part)
            position += length + spacing
        }
        for item in items {
            switch item {
            case .fixed(let length, let view):
                place(view, length: length)
            case .flexible(let view, let weight):
                let share = max(spare, 0) * weight / max(weights, 1)
                place(view, length: share)
                spare -= share
                weights -= weight
            }
        }
    }
}
