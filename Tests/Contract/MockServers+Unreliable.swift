import PosternTestSupport

extension RESTServer: UnreliableServer {
    public func backUp() -> @Sendable () -> Void {
        var backup: [String: [Row]] = [:]
        edit { backup = $0 }
        return { [backup] in self.edit { $0 = backup } }
    }

    public func setListsNothing(_ isOn: Bool) {
        intercept { isOn && $0.method == "GET" && $0.segments.count == 1 ? .json("[]") : nil }
    }
}

extension CalDAVServer: UnreliableServer {
    public func backUp() -> @Sendable () -> Void {
        let backup = objects
        return { self.change { $0.objects = backup } }
    }

    public func setListsNothing(_ isOn: Bool) { change { $0.hidesLists = isOn } }
}
