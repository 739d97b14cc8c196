import PosternModel

extension HTTPURL {
    /// The address with a parameter whose value was never used before, so that no cache holds a reply to it. Many
    /// hosts cache by address alone, whatever the request's headers say.
    ///
    /// - Parameter key: One that the server ignores. `_` is the custom.
    public func uncached(key: String = "_") -> HTTPURL {
        adding(query: [key: "x" + String(UInt64.random(in: 0...UInt64.max), radix: 36)])
    }
}
