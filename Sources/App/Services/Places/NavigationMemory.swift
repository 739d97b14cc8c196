import FoundationEssentials
import PosternModel
import PosternPresentation
import PosternStore

/// Where the person is, kept from one run to the next. It has a file of its own, so that quitting never waits for
/// another process to finish with the database.
@MainActor
public final class NavigationMemory {
    /// It starts as ``save()`` last left it. A file that cannot be read means only starting at the top.
    public lazy var state: NavigationState = saved

    private let path: String
    private lazy var saved: NavigationState =
        (try? JSONDecoder().decode(NavigationState.self, from: Data(contentsOf: URL(filePath: path))))
        ?? NavigationState()

    init(folder: String) {
        path = folder + "/navigation.json"
    }

    public func save() throws {
        guard state != saved else { return }
        try PrivateFiles.replace(path, with: JSONEncoder().encode(state))
        saved = state
    }
}
