import PosternKit

protocol HasPantry {
    var pantry: Pantry { get }
}

/// The kit's common services, and one of the gallery's own.
struct Dependencies: HasClock, HasSettings, HasKeyMap, HasPantry {
    let clock: any WallClock
    let settings: Settings
    let keyMap: KeyMap
    let pantry: Pantry

    @MainActor
    init(clock: any WallClock, settings: Settings, keyMap: KeyMap) {
        self.clock = clock
        self.settings = settings
        self.keyMap = keyMap
        pantry = Pantry(clock: clock)
    }
}
