import Foundation

/// Public data sets that are not part of the project. `POSTERN_SAMPLE_DATA` names their folder; tests that read
/// them are skipped without it.
public enum SampleData {
    public static let folder: String? = ProcessInfo.processInfo.environment["POSTERN_SAMPLE_DATA"]
        .flatMap { FileManager.default.fileExists(atPath: $0) ? $0 : nil }

    public static var isPresent: Bool { folder != nil }

    public static func path(_ name: String) -> String { "\(folder ?? "")/\(name)" }

    /// The paths of to-dos as Nextcloud and Thunderbird write them.
    public static func calendarFiles() throws -> [String] {
        try FileManager.default.subpathsOfDirectory(atPath: path("vtodo")).filter { $0.hasSuffix(".ics") }.sorted()
            .map { path("vtodo/\($0)") }
    }
}
