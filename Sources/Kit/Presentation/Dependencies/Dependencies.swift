// A view model asks for the composition that it needs, such as `HasClock & HasAppID`, and an app's one
// dependency container conforms to all of these and to its own.

public protocol HasAppID {
    var appID: AppID { get }
}

public protocol HasClock {
    var clock: any WallClock { get }
}

public protocol HasKeyMap {
    var keyMap: KeyMap { get }
}

public protocol HasSettings {
    var settings: Settings { get }
}
