extension Int {
    /// Reads nothing but ASCII digits, of which there must be `count`.
    public init?(digits: some StringProtocol, count: ClosedRange<Int>) {
        guard count ~= digits.utf8.count, digits.utf8.allSatisfy({ 0x30...0x39 ~= $0 }) else { return nil }
        self.init(digits)
    }
}
