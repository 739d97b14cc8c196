/// A cell's place, counted from the top left.
public struct Point: Hashable, Sendable {
    public var x: Int
    public var y: Int

    public init(x: Int, y: Int) {
        self.x = x
        self.y = y
    }

    public static let zero: Point = Point(x: 0, y: 0)
}

/// An extent in cells. A negative dimension becomes zero.
public struct Size: Hashable, Sendable {
    public let width: Int
    public let height: Int

    public init(width: Int, height: Int) {
        self.width = max(width, 0)
        self.height = max(height, 0)
    }

    public static let zero: Size = Size(width: 0, height: 0)
}

/// A rectangle of cells. A negative dimension becomes zero.
package struct Rect: Hashable, Sendable {
    package let origin: Point
    package let size: Size

    package init(x: Int = 0, y: Int = 0, width: Int, height: Int) {
        origin = Point(x: x, y: y)
        size = Size(width: width, height: height)
    }

    package var columns: Range<Int> { origin.x..<origin.x + size.width }
    package var rows: Range<Int> { origin.y..<origin.y + size.height }

    package func contains(_ point: Point) -> Bool {
        columns.contains(point.x) && rows.contains(point.y)
    }

    func intersection(_ other: Rect) -> Rect {
        let columns = columns.clamped(to: other.columns)
        let rows = rows.clamped(to: other.rows)
        return Rect(x: columns.lowerBound, y: rows.lowerBound, width: columns.count, height: rows.count)
    }
}
