import FoundationEssentials
import PosternBindings

/// The values that a person has chosen on the settings screen. A change is saved and seen by observers at once.
@MainActor
public final class Settings {
    /// What last went wrong with the file, and what to do. The application raises an alert with it.
    @Observed public private(set) var problem: String? = nil
    @Observed private var stored: [String: StoredValue] = [:]
    private let file: SmallFile?
    /// The settings whose wrong values have been reported, since once is enough.
    private var misread: Set<String> = []

    /// Settings that last only as long as this object, for tests.
    public init() { file = nil }

    /// Reads `settings.json` in the app's config directory. Nothing is written until a setting changes.
    public init(appID: AppID) {
        let file = SmallFile(path: appID.configDirectory + "/settings.json")
        self.file = file
        do {
            stored = try Self.read(file)
        } catch {
            problem = """
                \(file.path) cannot be read: \(error). The defaults are in use. \
                Mend the file, or change a setting to start a new one and keep the old beside it.
                """
        }
    }

    /// The value of a setting. One that the file holds wrongly is reported, and reads as its default.
    public subscript<Value>(setting: Setting<Value>) -> Value {
        get { value(of: setting, from: stored[setting.name]) }
        set {
            do {
                let value = try StoredValue(encoding: newValue)
                stored[setting.name] = value
                try save(value, named: setting.name)
            } catch {
                problem = "\(path) cannot be saved: \(error). The change lasts until you quit."
            }
        }
    }

    /// The value of a setting, to be watched.
    public func observable<Value>(_ setting: Setting<Value>) -> Observable<Value> {
        $stored.map { $0[setting.name] }.map { [weak self] in self?.value(of: setting, from: $0) ?? setting.defaultValue
        }
    }

    /// Reads the setting of each row, so that ``problem`` tells of a wrong value before any screen would.
    public func check(_ rows: [SettingsRow]) {
        for row in rows { _ = row.content(self) }
    }

    /// Calls `handler` now and after each change to any setting.
    func observeAll(_ handler: @escaping @MainActor () -> Void) -> Subscription { $stored.observe { _ in handler() } }

    private var path: String { file?.path ?? "The settings" }

    private func value<Value>(of setting: Setting<Value>, from stored: StoredValue?) -> Value {
        do {
            return try stored?.decoded() ?? setting.defaultValue
        } catch {
            if misread.insert(setting.name).inserted {
                problem = "\(path) has a wrong value for \(setting.name), so its default is in use. Set it again."
            }
            return setting.defaultValue
        }
    }

    /// The file is read again first, so that what another process has changed is kept.
    private func save(_ value: StoredValue, named name: String) throws {
        guard let file else { return }
        var values: [String: StoredValue]
        do {
            values = try Self.read(file)
        } catch {
            problem = "\(file.path) could not be read, so it is kept as \(try file.setAside())."
            values = stored
        }
        values[name] = value
        let encoder = JSONEncoder()
        encoder.outputFormatting = [.prettyPrinted, .sortedKeys, .withoutEscapingSlashes]
        try file.write(encoder.encode(values) + "\n".utf8)
    }

    private static func read(_ file: SmallFile) throws(SmallFile.Failure) -> [String: StoredValue] {
        guard let text = try file.read(), !text.allSatisfy(\.isWhitespace) else { return [:] }
        do {
            return try JSONDecoder().decode([String: StoredValue].self, from: Data(text.utf8))
        } catch {
            throw SmallFile.Failure(description: "it is not a JSON object of simple values")
        }
    }
}
