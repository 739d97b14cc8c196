import PosternModel

extension Account {
    /// Whether it is the account that holds the tour.
    var isDemo: Bool { hasLocalPassword && UserName(DemoAccount.user).names(self) }

    /// Whether it is the person's own, which neither the demo nor a guest's is.
    var isPersonal: Bool { !isGuest && !isDemo }
}

extension [Account] {
    /// Those that a new item may go to: not the demo, once the person has an account of their own.
    public var takingNewItems: [Account] { contains(where: \.isPersonal) ? filter { !$0.isDemo } : self }

    /// The demo account, if the person has since made one of their own. The accounts must be oldest first.
    public var outgrownDemo: Account? {
        let sinceDemo = drop { !$0.isDemo }
        return sinceDemo.contains(where: \.isPersonal) ? sinceDemo.first : nil
    }
}
