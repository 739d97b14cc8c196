/// Draws a picture in the terminal, with chafa.
public struct PictureViewer: Sendable {
    public enum Failure: Error, Hashable, CustomStringConvertible {
        case notInstalled
        case notDrawn(status: Int32)

        public var description: String {
            switch self {
            case .notInstalled: "Pictures are drawn by chafa, which is not installed. Install it, or open the link."
            case .notDrawn(let status): "chafa could not draw the picture (status \(status)). Open its link instead."
            }
        }
    }

    private let environment: [String: String]

    public init(on desktop: Desktop) throws(Failure) {
        environment = desktop.environment
        guard Subprocess(["chafa"], environment: environment).isInstalled else { throw .notInstalled }
    }

    /// Returns once the person has pressed Enter. The caller must have given up the terminal.
    public func show(fileAt path: String) async throws {
        var chafa = Subprocess(["chafa", "--animate=off", "--", path], access: .terminal, environment: environment)
        chafa.timeout = .seconds(30)
        let status = try await chafa.run().status
        guard status == 0 else { throw Failure.notDrawn(status: status) }
        // A child does the waiting, so that Ctrl-C or a hang-up ends it as they end an editor.
        let wait = ["/bin/sh", "-c", "printf 'Press Enter to go back. '; read -r line"]
        _ = try await Subprocess(wait, access: .terminal, environment: environment).run()
    }
}
