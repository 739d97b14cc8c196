// A view model asks for the composition that it needs, such as `HasClock & HasAppID`, and an app's one
// dependency container conforms to all of these and to its own.

/// Supplies the app's name and directories.
public protocol HasAppID {
    var appID: AppID { get }
}

/// Supplies the time and timers.
public protocol HasClock {
    var clock: any WallClock { get }
}

/// Supplies the keys in use, for text that names them.
public protocol HasKeyMap {
    var keyMap: KeyMap { get }
}

/// Supplies the person's settings.
public protocol HasSettings {
    var settings: Settings { get }
}
