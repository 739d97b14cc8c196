import PosternKit

extension Screen {
    /// Declares an action that is hinted only where it can work. Elsewhere its key still answers, by saying why not.
    func on(
        _ action: Action, when isAvailable: @escaping @MainActor () -> Bool = { true },
        hintedWhen isHinted: @escaping @MainActor () -> Bool, perform handler: @escaping @MainActor () -> Void
    ) {
        on(action, when: { isAvailable() && isHinted() }, perform: handler)
        on(action.hinted(nil), when: isAvailable, perform: handler)
    }
}
