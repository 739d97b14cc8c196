extension String {
    /// A sentence to follow an error about this misspelt name, such as " Did you mean posts?".
    /// It is empty when there are no `names`.
    public func suggestion(among names: [String]) -> String {
        let typed = Array(lowercased().prefix(64))
        let scored = names.sorted().map { (name: $0, distance: Self.distance(typed, Array($0.lowercased()))) }
        return scored.min { $0.distance < $1.distance }.map { " Did you mean \($0.name)?" } ?? ""
    }

    /// How many letters must be added, dropped, changed or swapped with a neighbour to turn one into the other.
    private static func distance(_ left: [Character], _ right: [Character]) -> Int {
        var rows = [Array(0...right.count)]
        for (i, letter) in left.enumerated() {
            var row = [i + 1]
            for (j, other) in right.enumerated() {
                var best = Swift.min(rows[i][j + 1] + 1, row[j] + 1, rows[i][j] + (letter == other ? 0 : 1))
                if i > 0, j > 0, letter == right[j - 1], other == left[i - 1] {
                    best = Swift.min(best, rows[i - 1][j - 1] + 1)
                }
                row.append(best)
            }
            rows.append(row)
        }
        return rows[left.count][right.count]
    }
}
